import type { NightView } from '@parlour/engine/bingo/night/view';
import { describeWinners } from '@parlour/engine/bingo/night/words';
import type { RoomTable } from '@parlour/rooms/client/table';
import { useState, type ReactNode } from 'react';
import { useRequest } from '../use-request.ts';
import { useTable } from '../use-room.ts';
import styles from './guest.module.css';

interface ClaimProps {
  table: RoomTable<'bingo'>;
  /** Whether a card, as it is marked, has the pattern. */
  isComplete: boolean;
}

/** The Bingo button, under the server's verdict or the prize's winners. */
export function Claim({ table, isComplete }: ClaimProps): ReactNode {
  const { view } = useTable(table);
  const { ask, isBusy, problem } = useRequest();
  // A refusal speaks of the balls as they were, so the next ball takes it away.
  const [judgedAt, setJudgedAt] = useState<string>();
  const refusal = judgedAt === momentOf(view) ? problem : undefined;
  const won = describeWinners(view, view.prize);
  const isMine = view.winners.some(
    ({ prize, serial }) => prize === view.prize && view.you!.serials.includes(serial!),
  );

  function claim(): void {
    ask(() => table.play('claim').finally(() => setJudgedAt(momentOf(table.snapshot().view))));
  }

  return (
    <div className={styles.claim}>
      <div role="status">
        {isMine ? (
          <p data-won>
            <strong>Bingo! You won.</strong> {won}
          </p>
        ) : (
          (refusal ?? won) && <p data-refused={refusal && true}>{refusal ?? won}</p>
        )}
      </div>
      <button type="button" data-ready={(isComplete && !won) || undefined} onClick={claim}>
        {isBusy ? 'Checking…' : 'Bingo!'}
      </button>
    </div>
  );
}

function momentOf({ game, prize, called }: NightView): string {
  return `${game} ${prize} ${called.length}`;
}
