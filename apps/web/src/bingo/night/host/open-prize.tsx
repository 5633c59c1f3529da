import {
  closenessOf,
  describeBeaten,
  describeUnclaimed,
  nameWinner,
  nameWithReward,
  nightMove,
  unclaimedOf,
  warnOfEnding,
  winnersOfPrize,
} from '@parlour/engine/internal/night';
import { formatNumber } from '@parlour/engine/internal/shared';
import { nameNext } from '@parlour/client/internal/night';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import { openClaimOnC } from '../clicker.ts';
import { PrizePicture } from '../prize.tsx';
import calling from './calling.module.css';
import styles from './open-prize.module.css';
import type { Hosting } from './use-hosting.ts';
import { WithDialogs } from './with-dialogs.tsx';

export function OpenPrize({ night }: { night: Hosting }): ReactNode {
  const { view, host, desk } = night;
  const { prizes, prize, shown, game } = view;
  const { title, reward } = prizes[prize]!;
  const [isEnding, setEnding] = useState(false);
  const closeness = useMemo(() => closenessOf(view), [view]);
  const unclaimed = useMemo(() => unclaimedOf(view, closeness), [view, closeness]);
  const winners = winnersOfPrize(view, prize);
  const isWon = winners.length > 0;
  const isLast = prize === prizes.length - 1;

  function askToEnd(): void {
    desk.pause();
    setEnding(true);
  }

  useKeys((event) => openClaimOnC(desk, event));

  return (
    <Panel>
      <div className={styles.prize}>
        <PrizePicture game={view} prize={prize} />
        <div>
          <Remark>
            Playing for{prizes.length > 1 && ` prize ${prize + 1} of ${prizes.length}`}
          </Remark>
          <h2>{title}</h2>
          {reward && <p>{reward}</p>}
        </div>
      </div>
      {isWon && (
        <ul aria-label="Winners" className={styles.won}>
          {winners.map((winner, index) => (
            <li key={index}>
              <p>
                {winners.length > 1 ? 'Shared' : 'Won'} by <strong>{nameWinner(winner)}</strong> on
                call {winner.wonAt}
              </p>
              <Button
                tone="quiet"
                aria-label={`Withdraw ${nameWinner(winner)}`}
                onClick={() =>
                  void desk.press(nightMove('withdraw', view.winners.indexOf(winner) + 1))
                }
              >
                Withdraw
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className={styles.near}>
        {host.beaten.length > 0 && <p role="alert">{describeBeaten(host.beaten)}</p>}
        {!closeness && (
          <Remark>Once the cards are printed, you will see how many are one away.</Remark>
        )}
        {closeness && !isWon && view.called.length > 0 && (
          <p>
            <strong>{formatNumber(closeness.oneAway)}</strong>{' '}
            {closeness.oneAway === 1 ? 'card is' : 'cards are'} one away
          </p>
        )}
        {unclaimed.length > 0 && <p>{describeUnclaimed(unclaimed.length)}</p>}
      </div>
      {shown && (
        <div className={styles.line}>
          <Remark>Card {shown.serial} is on the projector.</Remark>
          <Button tone="quiet" onClick={() => void desk.press('show')}>
            Take it off
          </Button>
        </div>
      )}
      {!isLast && (
        <ol aria-label="Prizes to come" className={styles.later}>
          {prizes.map(
            (later, index) =>
              index > prize && (
                <li key={index}>
                  <PrizePicture game={view} prize={index} />
                  Then: {nameWithReward(later)}
                </li>
              ),
          )}
        </ol>
      )}
      <div className={`${calling.foot} ${styles.onward}`}>
        {(isLast || view.status !== 'ready') && (
          <Button
            tone={isWon ? 'primary' : 'plain'}
            onClick={() => (isLast ? askToEnd() : void desk.press('next'))}
          >
            {nameNext(view)}
          </Button>
        )}
        <div className={styles.line}>
          {prize > 0 && (
            <Button tone="quiet" icon="back" onClick={() => void desk.press('back')}>
              Previous prize
            </Button>
          )}
          {!isLast && (
            <Button tone="quiet" onClick={askToEnd}>
              End game early
            </Button>
          )}
        </div>
      </div>
      <WithDialogs isUrgent={view.status !== 'ready'}>
        {(isEnding || night.claim) &&
          (({ Claim, Confirm }) =>
            isEnding ? (
              <Confirm
                night={night}
                move="end"
                action={`End game ${game}`}
                onClose={() => setEnding(false)}
              >
                {warnOfEnding(view, unclaimed.length)}
              </Confirm>
            ) : (
              <Claim night={night} unclaimed={unclaimed} />
            ))}
      </WithDialogs>
    </Panel>
  );
}
