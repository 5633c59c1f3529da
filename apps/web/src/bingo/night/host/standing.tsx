import {
  describeBeaten,
  describeUnclaimed,
  openPrizes,
  winnersOfPrize,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import styles from './open-prize.module.css';
import { useCloseness } from './use-closeness.ts';
import type { Hosting } from './use-hosting.ts';
import { WinnerItems } from './winner-items.tsx';

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

/** Who has won a game's one open prize, and how near the other cards are. */
export function Standing({ night }: { night: Hosting }): ReactNode {
  const { view, host } = night;
  const { oneAway, unclaimed } = useCloseness(view);
  const unwon = openPrizes(view).filter((prize) => winnersOfPrize(view, prize).length === 0);
  return (
    <>
      {!view.open && unwon.length === 0 && (
        <ul aria-label={t('web.night.prize.winners')} className={styles.won}>
          <WinnerItems night={night} prize={view.prize} />
        </ul>
      )}
      <div className={styles.near}>
        {host.beaten.length > 0 && <p role="alert">{say(describeBeaten(host.beaten))}</p>}
        {view.undrawn && <p role="alert">{t('web.night.prize.tie-waits')}</p>}
        {oneAway !== undefined && unwon.length > 0 && (
          <p>{rich('web.night.prize.one-away', { count: oneAway, b })}</p>
        )}
        {describeUnclaimed(view, unclaimed).map((words, at) => (
          <p key={at}>{say(words)}</p>
        ))}
      </div>
    </>
  );
}
