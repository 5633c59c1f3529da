import { FORMATS } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { lazy, type ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import { CallBoard } from '../../board.tsx';
import { Calling } from './calling.tsx';
import styles from './calling-tab.module.css';
import { OpenPrize } from './open-prize.tsx';
import { Preparation } from './preparation.tsx';
import type { Hosting } from './use-hosting.ts';

const BetweenGames = lazy(async () => ({
  default: (await import('./between-games.tsx')).BetweenGames,
}));

interface CallingTabProps {
  night: Hosting;
  /** These lead to other tabs and windows, which a second caller may lack. */
  onPlan?: () => void;
  onPrint?: () => void;
  onSell?: () => void;
  onProject?: () => void;
}

/** The desk of the host or of a second caller, with only what each may use. It can suspend. */
export function CallingTab({ night, onPlan, onPrint, onSell, onProject }: CallingTabProps): ReactNode {
  const { game, status, format, called, skipped } = night.view;
  if (status === 'ended') return <BetweenGames night={night} onPlan={onPlan} />;
  return (
    <div key={game} className={`stack ${styles.desk}`}>
      <Calling night={night} />
      <OpenPrize night={night} />
      {status === 'ready' ? (
        <Preparation night={night} onPrint={onPrint} onSell={onSell} onProject={onProject} />
      ) : (
        <Panel title={t('web.night.desk.board')}>
          <div className={styles.board}>
            <CallBoard format={FORMATS[format]} called={called} skipped={skipped} />
          </div>
        </Panel>
      )}
    </div>
  );
}
