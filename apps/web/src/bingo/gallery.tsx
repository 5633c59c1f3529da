import {
  prizesOf,
  summariseStanding,
  type Card,
  type Format,
} from '@parlour/engine/internal/bingo';
import { say } from '@parlour/messages';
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
          {card.prizes.map(({ id, ...standing }) => (
            <p key={id} data-won={standing.won || undefined}>
              {card.prizes.length > 1 && (
                <span>{say(prizesOf({ format: format.id, pattern: id })[0]!.name)}: </span>
              )}
              {say(summariseStanding(standing))}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
