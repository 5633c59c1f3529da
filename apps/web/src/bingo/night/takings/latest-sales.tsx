import type { Selling } from '@parlour/client/internal/night';
import { amountOf, nameEntry, type Till } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Fold, Remark } from '../../../ui/panel.tsx';
import styles from './entries.module.css';
import { sumIn } from './sum.ts';

const LATEST = 8;

/** A seller's last few sales, and what should be in their cash box. */
export function LatestSales({ till, selling }: { till: Till; selling: Selling }): ReactNode {
  const { sales, waiting, cancel } = selling;
  const taken = sales.reduce((sum, entry) => sum + amountOf(entry), 0);
  return (
    <Fold
      title={t('web.till.latest.title')}
      value={
        waiting.length > 0
          ? t('web.till.latest.waiting', { count: waiting.length })
          : sumIn(till, taken)
      }
    >
      {sales.length === 0 && <Remark>{t('web.till.nothing-yet')}</Remark>}
      <ul className={styles.entries}>
        {sales
          .slice(-LATEST)
          .reverse()
          .map((entry) => (
            <li key={entry.number}>
              <p>
                <strong>{say(nameEntry(entry))}</strong> <small>{entry.name}</small>
              </p>
              <b>{sumIn(till, amountOf(entry))}</b>
              <Button
                tone="quiet"
                icon="undo"
                aria-label={t('web.till.take-back', { what: nameEntry(entry) })}
                onClick={() => void cancel(entry.number)}
              />
            </li>
          ))}
      </ul>
    </Fold>
  );
}
