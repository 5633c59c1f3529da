import type { Card, Format, Mask } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { Ticket } from '../../bingo/ticket.tsx';
import styles from './guest.module.css';

interface GuestCardProps {
  format: Format;
  serial: number;
  card: Card;
  wanted: Mask;
  onDaub: ((number: number) => void) | undefined;
}

export function GuestCard({ format, serial, card, wanted, onDaub }: GuestCardProps): ReactNode {
  const { won, summary } = card.prizes[0]!;
  return (
    <li className={styles.card}>
      <Ticket
        format={format}
        card={card}
        label={`Card ${serial}`}
        wanted={wanted}
        onDaub={onDaub}
      />
      <p>
        Card {serial} <strong>{won ? 'Complete!' : summary}</strong>
      </p>
    </li>
  );
}
