import { describeJackpot, describeReward } from '@parlour/client/internal/night';
import { namePrize, unwonPrizes } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { PageTab } from '../page-tab.tsx';
import { stateOfPrize } from '../prize-state.ts';
import { PrizePicture } from '../prize.tsx';
import styles from './open-prizes.module.css';
import type { Hosting } from './use-hosting.ts';
import { WinnerItems } from './winner-items.tsx';

/** The prizes of a game that has them all open at once: who has won which, and what is left. */
export function OpenPrizes({ night }: { night: Hosting }): ReactNode {
  const { view } = night;
  return (
    <>
      <div className={styles.heading}>
        <h2>{t('web.night.prize.left', { count: unwonPrizes(view).length })}</h2>
        <PageTab page={view.page} />
      </div>
      <ol aria-label={t('web.night.results.label', { game: view.game })} className={styles.prizes}>
        {view.prizes.map((plan, prize) => {
          const state = stateOfPrize(view, prize);
          const jackpot = describeJackpot(view, prize);
          return (
            <li key={prize} data-state={state}>
              <PrizePicture game={view} prize={prize} />
              <p>
                <strong>{say(namePrize(view.format, plan))}</strong>{' '}
                <span>{describeReward(view, prize)}</span> {jackpot && <small>{jackpot}</small>}
                {state === 'waiting' && <small>{t('web.night.prize.after-first')}</small>}
              </p>
              {(state === 'just-won' || state === 'gone') && (
                <ul>
                  <WinnerItems night={night} prize={prize} isCompact />
                </ul>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
