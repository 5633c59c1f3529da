import { canGoBack, nameNext } from '@parlour/client/internal/night';
import { unwonPrizes, winnersOfOpen } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import calling from './calling.module.css';
import { IntervalButton } from './interval-button.tsx';
import styles from './open-prize.module.css';
import type { Hosting } from './use-hosting.ts';

/** The ways on from a prize, and back. `onEnd` asks before the game ends. */
export function Onward({ night, onEnd }: { night: Hosting; onEnd: () => void }): ReactNode {
  const { view, desk } = night;
  const { prizes, prize, open, undrawn, status } = view;
  const isLast = open ? unwonPrizes(view).length === 0 : prize === prizes.length - 1;
  // Among several prizes, the next ball moves on by itself.
  const isDue = !undrawn && (open ? isLast : winnersOfOpen(view).length > 0);
  const next = (isLast || status !== 'ready') && nameNext(view);
  return (
    <div className={`${calling.foot} ${styles.onward}`}>
      {undrawn && (
        <Button tone="primary" onClick={() => void desk.press('draw-lots')}>
          {t('web.night.prize.draw-lots')}
        </Button>
      )}
      {next && !undrawn && (
        <Button
          tone={isDue ? 'primary' : 'plain'}
          onClick={() => (isLast ? onEnd() : void desk.press('next'))}
        >
          {next}
        </Button>
      )}
      <div className={styles.line}>
        {canGoBack(view) && (
          <Button tone="quiet" icon="back" onClick={() => void desk.press('back')}>
            {t('web.night.prize.previous')}
          </Button>
        )}
        <IntervalButton night={night} tone="quiet" />
        {!isLast && (
          <Button tone="quiet" onClick={onEnd}>
            {t('web.night.end.early')}
          </Button>
        )}
      </div>
    </div>
  );
}
