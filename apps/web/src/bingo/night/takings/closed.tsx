import { accountsOf, gamesOf } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Panel } from '../../../ui/panel.tsx';
import columns from '../columns.module.css';
import type { Hosting } from '../host/use-hosting.ts';
import { Ledger } from './ledger.tsx';
import { PrizesPaid } from './prizes-paid.tsx';
import { Totals } from './totals.tsx';
import { TreasurersFiles } from './treasurer.tsx';

/** A closed night's accounts. */
export function ClosedTakings({
  night,
  currency,
}: {
  night: Hosting;
  currency: string;
}): ReactNode {
  const { view } = night;
  const accounts = accountsOf(view.till!.ledger, gamesOf(view));
  return (
    <div className={columns.columns}>
      <Panel title={t('web.takings.for-treasurer')}>
        <TreasurersFiles night={night} />
        <Totals accounts={accounts} currency={currency} />
      </Panel>
      <div className="stack">
        <PrizesPaid payouts={accounts.payouts} currency={currency} />
        <Ledger night={night} />
      </div>
    </div>
  );
}
