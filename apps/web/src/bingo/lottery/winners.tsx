import { markCard } from '@parlour/engine/bingo/card';
import { dealTicket } from '@parlour/engine/bingo/deal';
import type { Format } from '@parlour/engine/bingo/formats';
import type { LotteryResult } from '@parlour/engine/bingo/lottery';
import { counted, formatNumber } from '@parlour/engine/words';
import type { Seed } from '@parlour/rng/seed';
import { useState, type ReactNode } from 'react';
import { Remark } from '../../ui/panel.tsx';
import { PatternPicture } from '../patterns/picture.tsx';
import { Ticket } from '../ticket.tsx';
import styles from './winners.module.css';

interface WinnersProps {
  format: Format;
  result: LotteryResult;
  seed: Seed;
}

/** How many tickets won each prize, and the first winners of the prize that is picked. */
export function Winners({ format, result, seed }: WinnersProps): ReactNode {
  const [picked, setPicked] = useState(format.prizes[0]!);
  const count = result.winners[picked.pattern.id] ?? 0;
  const serials = result.serials[picked.pattern.id] ?? [];
  const game = picked.title.toLowerCase();
  return (
    <>
      <div role="group" aria-label="Prizes" className={styles.prizes}>
        {format.prizes.map((prize) => {
          const { id, alternatives } = prize.pattern;
          const winners = result.winners[id] ?? 0;
          return (
            <button key={id} aria-pressed={prize === picked} onClick={() => setPicked(prize)}>
              <PatternPicture format={format} mask={alternatives[0]!} />
              <span>{prize.title}</span> <strong>{counted(winners, 'winner')}</strong>
            </button>
          );
        })}
      </div>
      <div className={styles.heading}>
        <h2>{count > 0 ? `Winners of the ${game}` : `No ticket won the ${game}`}</h2>
        {count === 0 && <Remark>Draw again, or try more tickets or more balls.</Remark>}
        {count > serials.length && (
          <Remark>
            The first {serials.length} of {formatNumber(count)}.
          </Remark>
        )}
      </div>
      <ul aria-label="Winning tickets" className={styles.tickets}>
        {serials.map((serial) => {
          const ticket = dealTicket(format, seed, serial);
          const card = markCard({ ...format, prizes: [picked] }, ticket, result.drawn);
          const label = `Ticket ${formatNumber(serial)}`;
          return (
            <li key={serial}>
              <Ticket format={format} card={card} label={label} />
              <p>
                <strong>{label}</strong> <span>{card.prizes[0]?.summary}</span>
              </p>
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** A result in a sentence for each prize. */
export function describeWinners({ prizes }: Format, { winners }: LotteryResult): string {
  return prizes
    .map(({ title, pattern }) => `${title}: ${counted(winners[pattern.id] ?? 0, 'winner')}.`)
    .join(' ');
}
