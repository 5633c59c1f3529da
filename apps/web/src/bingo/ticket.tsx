import {
  hasCell,
  type Card,
  type CardCell,
  type Format,
  type Mask,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import { columnColour } from './ball.tsx';
import { WithFaces } from './faces/with-faces.tsx';
import styles from './ticket.module.css';

interface TicketProps {
  format: Format;
  card: Pick<Card, 'rows'>;
  label: string;
  /** The cells to outline as the shape being played for. */
  wanted?: Mask;
  /** Fits the height of its positioned parent as well as the width. */
  fit?: boolean;
  /** With `fit`, closes up so that several share a screen. A `folded` one drops its blanks too. */
  tight?: boolean | 'folded';
  /** Makes each number a button, for a player who marks by hand. */
  onDaub?: ((number: number) => void) | undefined;
}

/** A paper ticket with its dauber marks. It is as wide as its container, and its print scales. */
export function Ticket(props: TicketProps): ReactNode {
  const { format, card, label, wanted = 0, fit, tight, onDaub } = props;
  const width = format.columns.length;
  return (
    <div
      className={styles.ticket}
      data-fit={fit || undefined}
      data-tight={tight || undefined}
      data-strip={format.strip}
      data-deck={format.fingerprint}
      style={{ '--columns': width, '--rows': format.rows } as CSSProperties}
    >
      <table aria-label={label} className="piece">
        {!format.fingerprint && (
          <thead>
            <tr>
              {format.columns.map(({ letter, low, high }, column) => (
                <th key={column} scope="col" style={columnColour(column)}>
                  {letter || <small>{`${low}–${high}`}</small>}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {card.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <Cell
                  key={column}
                  cell={cell}
                  column={column}
                  isWanted={hasCell(wanted, row * width + column)}
                  sweep={((row + column) * 8) / (width + format.rows - 2)}
                  onDaub={onDaub}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface CellProps extends Pick<TicketProps, 'onDaub'> {
  cell: CardCell;
  column: number;
  isWanted: boolean;
  /** From 0 at the top left, where a win's sweep starts, to 8. */
  sweep: number;
}

function Cell({ cell, column, isWanted, sweep, onDaub }: CellProps): ReactNode {
  const { number, face, free, marked, winning } = cell;
  if (number === null && !free) return <td data-blank />;
  return (
    <td
      data-marked={marked || free || undefined}
      data-winning={winning || undefined}
      data-wanted={isWanted || undefined}
      // No two daubs lie alike.
      style={
        {
          ...columnColour(column),
          '--tilt': `${(number ?? 0) * 67}deg`,
          '--sweep': sweep,
        } as CSSProperties
      }
    >
      {face ? (
        <WithFaces>{({ Face }) => <Face item={{ ...cell, face }} />}</WithFaces>
      ) : (
        <span className={free ? styles.free : styles.number}>
          {number ?? t('web.bingo.cell.free')}
        </span>
      )}
      {marked && (
        <span className="spoken">
          {' '}
          {winning ? t('web.bingo.cell.winning') : t('web.bingo.cell.marked')}
        </span>
      )}
      {isWanted && !marked && !free && (
        <span className="spoken"> {t('web.bingo.cell.wanted')}</span>
      )}
      {onDaub && number !== null && (
        <button
          type="button"
          aria-label={t('web.bingo.cell.mark', { number: face ?? number })}
          aria-pressed={marked}
          data-repeats
          onClick={() => onDaub(number)}
        />
      )}
    </td>
  );
}
