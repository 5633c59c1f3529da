import { joinLines, type Selling } from '@parlour/client/internal/night';
import { nameEntry, type Till } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { sumIn } from './sum.ts';
import styles from './till.module.css';

/** What the customer at the till has bought, and owes. */
export function Bill({ till, selling }: { till: Till; selling: Selling }): ReactNode {
  const { bought, buyer, charge } = selling;
  const isEmpty = bought.length === 0;
  const goods = joinLines(bought).map((line) => say(nameEntry(line)));
  return (
    <div className={styles.bill} data-empty={isEmpty}>
      <div role="status">
        <p className={styles.charge}>
          <span>{till.prices ? t('web.till.charge') : t('web.till.sold')}</span>{' '}
          <strong>
            {sumIn(till, charge) ?? bought.reduce((sum, { count }) => sum + count, 0)}
          </strong>
        </p>
        <p className={styles.goods}>
          {buyer && <b>{buyer} · </b>}
          {isEmpty ? t('web.till.nothing-yet') : goods.join(' · ')}
        </p>
      </div>
      <div className="spread">
        <Button tone="quiet" icon="undo" disabled={isEmpty} onClick={() => void selling.undo()}>
          {t('web.till.undo')}
        </Button>
        <Button tone="quiet" icon="forward" disabled={isEmpty} onClick={selling.nextCustomer}>
          {t('web.till.next-customer')}
        </Button>
      </div>
    </div>
  );
}
