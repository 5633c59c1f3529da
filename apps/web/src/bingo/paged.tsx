import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Remark } from '../ui/panel.tsx';
import styles from './paged.module.css';

const PAGE = 20;

interface PagedProps<Item> {
  items: readonly Item[];
  /** How many there are, if `items` holds only the first of them. */
  total?: number;
  /** What they are, for the button. */
  noun: 'winners' | 'tickets' | 'faults' | 'entries';
  children: (shown: readonly Item[]) => ReactNode;
}

export function Paged<Item>(props: PagedProps<Item>): ReactNode {
  const { items, total = items.length, noun, children } = props;
  const [count, setCount] = useState(PAGE);
  const shown = items.slice(0, count);
  return (
    <>
      {children(shown)}
      {shown.length < total && (
        <div className={styles.more}>
          <Remark>{t('web.bingo.paged.first', { shown: shown.length, total })}</Remark>
          {shown.length < items.length && (
            <Button onClick={() => setCount(count + Math.min(count, 10 * PAGE))}>
              {t('web.bingo.paged.more', { noun })}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
