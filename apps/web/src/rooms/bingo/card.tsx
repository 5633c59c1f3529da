import type { Card } from '@parlour/engine/bingo/card';
import type { Format } from '@parlour/engine/bingo/formats';
import type { Mask } from '@parlour/engine/bingo/patterns';
import { useCallback, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Ticket } from '../../bingo/ticket.tsx';
import styles from './guest.module.css';

interface GuestCardProps {
  /** Give the card a new `key` with a new format. */
  format: Format;
  serial: number;
  card: Card;
  wanted: Mask;
  /** Makes each number a button. */
  onDaub: ((number: number) => void) | undefined;
}

/** One of a guest's cards, with how near it is to the prize. */
export function GuestCard({ format, serial, card, wanted, onDaub }: GuestCardProps): ReactNode {
  // A ticket only draws, so the buttons are laid into its cells, where they follow its every size.
  const [cells, setCells] = useState<readonly Element[]>([]);
  const findCells = useCallback((box: HTMLElement | null) => {
    if (box) setCells([...box.querySelectorAll('td')]);
  }, []);
  const { won, summary } = card.prizes[0]!;
  return (
    <li ref={findCells} className={styles.card}>
      <Ticket format={format} card={card} label={`Card ${serial}`} wanted={wanted} />
      <p>
        Card {serial} <strong>{won ? 'Complete!' : summary}</strong>
      </p>
      {onDaub &&
        card.rows.flat().map(({ number, marked }, index) => {
          const cell = cells[index];
          if (number === null || !cell) return null;
          return createPortal(
            <button
              type="button"
              aria-label={`Mark ${number}`}
              aria-pressed={marked}
              onClick={() => onDaub(number)}
            />,
            cell,
            index,
          );
        })}
    </li>
  );
}
