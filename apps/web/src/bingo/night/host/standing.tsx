import {
  describeBeaten,
  describeUnclaimed,
  nameWinner,
  nightMove,
  winnersOfPrize,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import styles from './open-prize.module.css';
import { useCloseness } from './use-closeness.ts';
import type { Hosting } from './use-hosting.ts';

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

/** Who has won the open prize, and how near the other cards are. */
export function Standing({ night: { view, host, desk } }: { night: Hosting }): ReactNode {
  const { oneAway, unclaimed } = useCloseness(view);
  const winners = winnersOfPrize(view, view.prize);
  const isWon = winners.length > 0;
  return (
    <>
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
        {oneAway !== undefined && !isWon && (
          <p>{rich('web.night.prize.one-away', { count: oneAway, b })}</p>
        )}
        {unclaimed.length > 0 && <p>{say(describeUnclaimed(unclaimed.length))}</p>}
      </div>
    </>
  );
}
