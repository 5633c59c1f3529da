import {
  momentOf,
  newsFor,
  type HeldCard,
  type Refusal,
  type RoomTable,
} from '@parlour/client/internal/rooms';
import { describeWinners } from '@parlour/engine/internal/night';
import { useState, type ReactNode } from 'react';
import { useRequest } from '../use-request.ts';
import { useTable } from '../use-room.ts';
import styles from './guest.module.css';

interface ClaimProps {
  table: RoomTable<'bingo'>;
  cards: readonly HeldCard[];
}

/** The Bingo button, under how the guest stands and who has the prize. */
export function Claim({ table, cards }: ClaimProps): ReactNode {
  const { view } = useTable(table);
  const { ask, isBusy } = useRequest();
  const [refusal, setRefusal] = useState<Refusal>();
  const news = newsFor(view, cards, refusal);
  const winners = describeWinners(view, view.prize);

  async function claim(): ReturnType<typeof table.play> {
    setRefusal(undefined);
    const claimed = await table.play('claim');
    if (!claimed.ok) setRefusal({ ...claimed.problem, moment: momentOf(table.snapshot().view) });
    return claimed;
  }

  return (
    <div className={styles.claim} data-news={news?.kind}>
      <div role="status">
        {(news ?? winners) && (
          <p>
            {news && <strong>{news.message}</strong>} {winners}
          </p>
        )}
      </div>
      <button type="button" onClick={() => ask(claim)}>
        {isBusy ? 'Checking…' : 'Bingo!'}
      </button>
    </div>
  );
}
