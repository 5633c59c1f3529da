import {
  closenessOf,
  describeBeaten,
  describeUnclaimed,
  nameOpenPrize,
  nameWinner,
  nameWithReward,
  nightMove,
  unclaimedOf,
  warnOfEnding,
  winnersOfPrize,
} from '@parlour/engine/internal/night';
import { nameNext } from '@parlour/client/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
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

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

export function OpenPrize({ night }: { night: Hosting }): ReactNode {
  const { view, host, desk } = night;
  const { prizes, prize, shown, game } = view;
  const { reward } = prizes[prize]!;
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
            {prizes.length > 1
              ? t('web.night.prize.playing-for-one-of', { prize: prize + 1, prizes: prizes.length })
              : t('web.night.prize.playing-for')}
          </Remark>
          <h2>{say(nameOpenPrize(view))}</h2>
          {reward && <p>{reward}</p>}
        </div>
      </div>
      {isWon && (
        <ul aria-label={t('web.night.prize.winners')} className={styles.won}>
          {winners.map((winner, index) => (
            <li key={index}>
              <p>
                {rich('web.night.prize.winner', {
                  count: winners.length,
                  winner: nameWinner(winner),
                  call: winner.wonAt,
                  b,
                })}
              </p>
              <Button
                tone="quiet"
                aria-label={t('web.night.prize.withdraw-winner', { winner: nameWinner(winner) })}
                onClick={() =>
                  void desk.press(nightMove('withdraw', view.winners.indexOf(winner) + 1))
                }
              >
                {t('web.night.prize.withdraw')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className={styles.near}>
        {host.beaten.length > 0 && <p role="alert">{say(describeBeaten(host.beaten))}</p>}
        {!closeness && <Remark>{t('web.night.prize.no-cards')}</Remark>}
        {closeness && !isWon && view.called.length > 0 && (
          <p>{rich('web.night.prize.one-away', { count: closeness.oneAway, b })}</p>
        )}
        {unclaimed.length > 0 && <p>{say(describeUnclaimed(unclaimed.length))}</p>}
      </div>
      {shown && (
        <div className={styles.line}>
          <Remark>{t('web.night.prize.shown', { serial: shown.serial })}</Remark>
          <Button tone="quiet" onClick={() => void desk.press('show')}>
            {t('web.night.prize.hide')}
          </Button>
        </div>
      )}
      {!isLast && (
        <ol aria-label={t('web.night.prize.to-come')} className={styles.later}>
          {prizes.map(
            (later, index) =>
              index > prize && (
                <li key={index}>
                  <PrizePicture game={view} prize={index} />
                  {t('web.night.prize.then', { prize: nameWithReward(view.format, later) })}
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
              {t('web.night.prize.previous')}
            </Button>
          )}
          {!isLast && (
            <Button tone="quiet" onClick={askToEnd}>
              {t('web.night.end.early')}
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
                question={t('web.night.end.question', { game })}
                action={t('screen.night.end-game', { game })}
                onClose={() => setEnding(false)}
              >
                {say(warnOfEnding(view, unclaimed.length))}
              </Confirm>
            ) : (
              <Claim night={night} unclaimed={unclaimed} />
            ))}
      </WithDialogs>
    </Panel>
  );
}
