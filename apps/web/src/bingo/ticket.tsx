import type { Card } from '@parlour/engine/bingo/card';
import type { Format } from '@parlour/engine/bingo/formats';
import type { CSSProperties, ReactNode } from 'react';
import { columnColour } from './ball.tsx';
import styles from './ticket.module.css';

interface TicketProps {
  format: Format;
  card: Card;
  label: string;
}

/** A paper ticket with its dauber marks. It fills the box it is given, and its print scales. */
export function Ticket({ format, card, label }: TicketProps): ReactNode {
  return (
    <div className={styles.ticket}>
      <table aria-label={label}>
        <thead>
          <tr>
            {format.columns.map(({ letter }, column) => (
              <th key={column} scope="col" style={columnColour(column)}>
                {letter}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {card.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map(({ number, marked, winning }, column) => (
                <td
                  key={column}
                  data-marked={marked || undefined}
                  data-winning={winning || undefined}
                  // No two daubs lie alike, and a win sweeps from the top left.
                  style={
                    {
                      '--tilt': `${(number ?? 0) * 67}deg`,
                      '--sweep': row + column,
                    } as CSSProperties
                  }
                >
                  <span className={styles.number}>{number}</span>
                  {marked && <span className="spoken">{winning ? ' winning' : ' marked'}</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
