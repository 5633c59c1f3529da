import type { Card, Format } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import styles from './gallery.module.css';
import { Ticket } from './ticket.tsx';

interface GalleryProps {
  format: Format;
  label: string;
  tickets: readonly { name: string; card: Card }[];
}

export function Gallery({ format, label, tickets }: GalleryProps): ReactNode {
  return (
    <ul aria-label={label} className={styles.tickets} data-strip={format.strip}>
      {tickets.map(({ name, card }, index) => (
        <li key={index}>
          <Ticket format={format} card={card} label={name} />
          <strong>{name}</strong>
          {card.prizes.map(({ id, title, summary, won }) => (
            <p key={id} data-won={won || undefined}>
              {card.prizes.length > 1 && <span>{title}: </span>}
              {summary}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
