import { facesLike } from '@parlour/client/internal/bingo';
import { momentOf, nearestCard, type BingoGuest } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { keyOfFace } from '@parlour/engine/internal/bingo';
import { printable, quoted } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { useState } from 'react';
import { cellAt, FIRST_CELL, moved, type Cursor } from '../../bingo/cursor.ts';
import { typingKeys, type Bindings } from '../../screen/keys.tsx';
import { COLOUR } from '../../screen/theme.ts';
import type { Remark } from './GuestBoard.tsx';

interface ItemKeys {
  /** Those that must come before the screen's own keys, and those that take whatever is left. */
  readonly bindings: readonly [first: Bindings, last: Bindings];
  readonly card: number;
  readonly cursor: Cursor | undefined;
  /** What is being typed, and what Enter would do with it. */
  readonly remark: Remark | undefined;
}

/** Points at a deck's items and marks them. Typing moves the cursor to the item that is meant. */
export function useItemKeys(guest: BingoGuest, draft: string, claim: () => unknown): ItemKeys {
  const { view, cards, byHand } = guest.snapshot();
  const [written, setTyped] = useDraft(draft, '');
  const [pointed, setPointed] = useState<Cursor & { moment: string; game: number }>();
  const typed = byHand && view.deck ? written : '';
  const hand = cards.map(({ card }) => card);
  // A card that marks itself gives way to the nearest at each call.
  const moment = momentOf(view);
  const isHeld = pointed?.game === view.game && (byHand || pointed.moment === moment);
  const nearest = { ...FIRST_CELL, card: nearestCard(view, cards) };
  const rest = isHeld ? pointed : nearest;

  const places = hand
    .flatMap(({ rows }, card) =>
      rows.flatMap((cells, row) =>
        cells.map(({ face = '' }, column) => ({ card, row, column, face })),
      ),
    )
    .sort((one, other) => Number(other.card === rest.card) - Number(one.card === rest.card));
  const [meant] = facesLike(
    places.flatMap(({ face }) => face || []),
    typed,
  );
  const found = places.find(({ face }) => face === meant);
  const cursor = typed ? found : isHeld || byHand ? rest : undefined;

  const point = (to: Cursor): void => setPointed({ ...to, moment, game: view.game });
  const move = (key: string): void => {
    setTyped('');
    point(cursor || key === 'tab' ? moved(cursor ?? rest, key, hand, 1) : rest);
  };
  const isShout = !found && /^bingo!*$/.test(keyOfFace(typed));
  const mark = async (): Promise<unknown> => {
    setTyped('');
    if (isShout) return claim();
    const face = cursor && cellAt(hand[cursor.card]!, cursor).face;
    if (cursor) point(cursor);
    return face && guest.toggleTyped(face);
  };
  const [erase, type] = typingKeys(typed, setTyped);
  const first: Bindings = [
    typed !== '' && {
      keys: ['escape'],
      does: t('terminal.desk.key.clear'),
      run: () => setTyped(''),
    },
    // Within a text, no sign is a key.
    typed !== '' && { ...type!, keys: ['space', ...'!*/?'] },
  ];
  const last: Bindings = [
    byHand && { keys: ['space', 'enter'], does: t('terminal.guest.key.mark'), run: mark },
    {
      keys: ['left', 'right', 'up', 'down'],
      does: byHand ? t('terminal.race.key.point') : t('terminal.deck.key.read'),
      run: move,
    },
    hand.length > 1 && { keys: ['tab'], does: t('terminal.guest.key.cards'), run: move },
    byHand && erase!,
    byHand && { ...type!, keys: ['text', 'q'] },
  ];
  const text = t('terminal.guest.marking', { typed: printable(typed) });
  const remark =
    found || isShout
      ? { text, colour: COLOUR.accent }
      : { text: `${text} ${t('screen.guest.not-on-card', { given: quoted(typed) })}` };
  return {
    bindings: [first, last],
    card: (cursor ?? rest).card,
    cursor,
    remark: typed ? remark : undefined,
  };
}
