import { formatOf } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { lazy, type ReactNode } from 'react';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { CallBoard } from '../../board.tsx';
import { Calling } from './calling.tsx';
import { Uncalled } from './deck/parts.ts';
import styles from './calling-tab.module.css';
import { useIntervalDialog } from './interval-button.tsx';
import { OpenPrize } from './open-prize.tsx';
import { Preparation } from './preparation.tsx';
import type { Hosting } from './use-hosting.ts';
import { WithParts } from './with-parts.tsx';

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
  invitation?: ReactNode;
}

/** The desk of the host or of a second caller, with only what each may use. It can suspend. */
export function CallingTab({ night, onPlan, ...ways }: CallingTabProps): ReactNode {
  const { status, interval } = night.view;
  const [isSetting, setSetting] = useIntervalDialog(night);
  return (
    <>
      <WithParts>
        {interval &&
          (({ IntervalUnderWay }) => <IntervalUnderWay night={night} interval={interval} />)}
      </WithParts>
      {status === 'ended' ? (
        <BetweenGames night={night} onPlan={onPlan} />
      ) : (
        <InGame night={night} {...ways} />
      )}
      <WithParts>
        {isSetting &&
          (({ IntervalDialog }) => (
            <IntervalDialog night={night} onClose={() => setSetting(false)} />
          ))}
      </WithParts>
    </>
  );
}

function InGame({ night, ...ways }: Omit<CallingTabProps, 'onPlan'>): ReactNode {
  const { view } = night;
  const { game, status, deck, noCaller, called, skipped } = view;
  return (
    <div
      key={game}
      className={`stack ${styles.desk}`}
      data-deck={deck && ''}
      data-ready={status === 'ready' || undefined}
    >
      {noCaller ? <Uncalled night={night} /> : <Calling night={night} />}
      <OpenPrize night={night} />
      {status === 'ready' ? (
        <Preparation night={night} {...ways} />
      ) : (
        <Panel title={noCaller ? t('web.night.uncalled.board') : t('web.night.desk.board')}>
          <div className={deck ? undefined : styles.board}>
            <CallBoard format={formatOf(view)} called={called} skipped={skipped} />
          </div>
          {skipped && <Remark>{t('night.rule.skip-columns')}</Remark>}
        </Panel>
      )}
    </div>
  );
}
