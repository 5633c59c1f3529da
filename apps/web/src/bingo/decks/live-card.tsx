import { formatOf, type CardCell, type Deck } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Ticket } from '../ticket.tsx';
import type { CardShape } from './card-fields.tsx';
import styles from './workbench.module.css';

/** It shares no factor with any card's number of cells, so steps of it scatter items over them all. */
const STRIDE = 7;

const BLANK: CardCell = { number: null, free: false, marked: false, winning: false };

/**
 * A card with the deck's last items. A dealt one would be shuffled anew by each keystroke; here an
 * item keeps its cell, and a deck that is too small leaves cells blank.
 */
export function LiveCard({ deck: { items }, size, free }: CardShape & { deck: Deck }): ReactNode {
  const count = size ** 2 - Number(free);
  const cells = new Array<CardCell>(count).fill(BLANK);
  items.forEach(({ face, picture }, index) => {
    cells[(index * STRIDE) % count] = { ...BLANK, number: index + 1, face, picture };
  });
  if (free) cells.splice(count / 2, 0, { ...BLANK, free });
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  // The ticket takes only its shape from the format.
  const format = formatOf(`deck-${size}x${size}-${size ** 2}-00000000`);
  return (
    <div className={styles.card} translate="no">
      <Ticket format={format} card={{ rows }} label={t('web.decks.sample')} />
    </div>
  );
}
