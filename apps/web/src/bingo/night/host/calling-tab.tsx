import { FORMATS } from '@parlour/engine/internal/bingo';
import { lazy, type ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { CallBoard } from '../../board.tsx';
import { Calling } from './calling.tsx';
import styles from './calling-tab.module.css';
import { OpenPrize } from './open-prize.tsx';
import { Preparation } from './preparation.tsx';
import type { Hosting } from './use-hosting.ts';

const Interval = lazy(async () => ({ default: (await import('./interval.tsx')).Interval }));

interface CallingTabProps {
  night: Hosting;
  extra: ReactNode;
  onPrint: () => void;
  onPlan: () => void;
  onProject: () => void;
}

export function CallingTab({
  night,
  extra,
  onPrint,
  onPlan,
  onProject,
}: CallingTabProps): ReactNode {
  const { status, format, called, game } = night.view;
  return (
    <>
      {status === 'ended' ? (
        <Interval night={night} onPlan={onPlan} />
      ) : (
        <div key={game} className={styles.desk}>
          <Calling night={night} />
          <OpenPrize night={night} />
          {status === 'ready' ? (
            <Preparation night={night} onPrint={onPrint} onProject={onProject} />
          ) : (
            <Panel title="Called so far">
              <div className={styles.board}>
                <CallBoard format={FORMATS[format]} called={called} />
              </div>
            </Panel>
          )}
        </div>
      )}
      {extra}
    </>
  );
}
