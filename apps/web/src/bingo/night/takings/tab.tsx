import type { Play } from '@parlour/client/internal/night';
import { accountsOf, gamesOf } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Fold, Panel } from '../../../ui/panel.tsx';
import columns from '../columns.module.css';
import type { Hosting } from '../host/use-hosting.ts';
import { CardsInPlay } from './cards-in-play.tsx';
import { Ledger } from './ledger.tsx';
import { describeTakings } from './planned.tsx';
import { PricesForm } from './prices.tsx';
import { PrizesPaid } from './prizes-paid.tsx';
import styles from './tab.module.css';
import { Till } from './till.tsx';
import { Totals } from './totals.tsx';
import { TreasurersFiles } from './treasurer.tsx';
import { typedFrom } from './typed-takings.ts';
import { UnpricedSales } from './unpriced-sales.tsx';

/** The host's till and accounts or, for a night with neither books nor prices, the way to them. */
export function Takings({ night }: { night: Hosting }): ReactNode {
  const { view, desk, place } = night;
  const till = view.till!;
  const currency = till.prices?.currency;
  if (!currency && till.books === 0) {
    return (
      <div className={columns.columns}>
        <Panel title={t('web.takings.plan')}>
          <PricesForm night={night} />
        </Panel>
        <CardsInPlay night={night} />
      </div>
    );
  }
  const accounts = accountsOf(till.ledger, gamesOf(view));
  const play: Play = (move) => desk.play(move);
  return (
    <>
      <UnpricedSales night={night} />
      <div className={styles.takings}>
        <Till view={view} play={play} place={place} />
        <div className="stack">
          {currency && (
            <>
              <Panel title={t('web.takings.so-far')}>
                <Totals accounts={accounts} currency={currency} />
                <TreasurersFiles night={night} />
              </Panel>
              <PrizesPaid payouts={accounts.payouts} currency={currency} />
            </>
          )}
          <Fold title={t('web.takings.prices')} value={describeTakings(typedFrom(till))}>
            <PricesForm night={night} />
          </Fold>
          <Ledger night={night} />
        </div>
      </div>
    </>
  );
}
