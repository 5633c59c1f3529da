import type { BingoGuest } from '@parlour/client/internal/rooms';
import { describeWinners } from '@parlour/engine/internal/night';
import { useSnapshot } from '@parlour/client/react';
import type { ReactNode } from 'react';
import styles from './guest.module.css';

export function Claim({ guest }: { guest: BingoGuest }): ReactNode {
  const { view, news, isClaiming } = useSnapshot(guest);
  const winners = describeWinners(view, view.prize);
  return (
    <div className={styles.claim} data-news={news?.kind}>
      <div role="status">
        {(news ?? winners) && (
          <p>
            {news && <strong>{news.message}</strong>} {winners}
          </p>
        )}
      </div>
      <button type="button" onClick={() => void guest.claim()}>
        {isClaiming ? 'Checking…' : 'Bingo!'}
      </button>
    </div>
  );
}
