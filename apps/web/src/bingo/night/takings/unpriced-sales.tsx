import { useDraft } from '@parlour/client/internal/screens';
import { formatSerials, mergeSerials } from '@parlour/engine/internal/bingo';
import { nightMove, soldBeforePriced } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { MoveForm } from '../host/move-form.tsx';
import type { Hosting } from '../host/use-hosting.ts';
import { sumIn } from './sum.ts';

/** Offers to put a price on what was sold before it had one. */
export function UnpricedSales({ night }: { night: Hosting }): ReactNode {
  const till = night.view.till!;
  const [freeUpTo, setFreeUpTo] = useDraft(`${night.place}/free-up-to`, 0);
  const entries = soldBeforePriced(till, freeUpTo + 1);
  if (entries.length === 0) return null;
  const serials = formatSerials(mergeSerials(entries.flatMap(({ serials = [] }) => serials)));
  const worth = entries.reduce(
    (sum, { kind, count }) => sum + count * till.prices![kind === 'book' ? 'book' : 'card']!,
    0,
  );
  return (
    <Panel title={t('web.takings.unpriced.title')}>
      <MoveForm night={night} play={() => night.desk.play(nightMove('reprice', freeUpTo + 1))}>
        <p>{t('web.takings.unpriced.text', { serials })}</p>
        <ButtonRow>
          <Button type="submit" tone="primary">
            {t('web.takings.unpriced.mend', { sum: sumIn(till, worth)! })}
          </Button>
          <Button onClick={() => setFreeUpTo(till.ledger.length)}>
            {t('web.takings.unpriced.free')}
          </Button>
        </ButtonRow>
      </MoveForm>
    </Panel>
  );
}
