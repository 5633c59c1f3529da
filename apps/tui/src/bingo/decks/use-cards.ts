import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf, type Result } from '@parlour/engine';
import {
  DECK_SIZES,
  deckShapeOf,
  parseDeckGame,
  type Deck,
  type DeckGame,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { Binding } from '../../screen/keys.tsx';
import { drafts } from '../../storage/drafts.ts';

/** The cards that are wanted of a deck. */
export interface Cards {
  /** 0 stands for the largest that the deck fills. */
  readonly size: number;
  readonly free: boolean;
  readonly players: number;
}

const DRAFT = 'decks/cards';
const USUAL: Cards = { size: 0, free: false, players: 20 };
const MOST_PLAYERS = 500;

/** The cards that were last chosen, which every deck's screen shares. */
export function useCards(): [Cards, (change: Partial<Cards>) => void] {
  const [cards, setCards] = useDraft(DRAFT, USUAL);
  return [cards, (change) => setCards({ ...cards, ...change })];
}

/** Changes them for the next screen that is shown. */
export function chooseCards(change: Partial<Cards>): void {
  drafts.set(DRAFT, { ...USUAL, ...fieldsOf(drafts.get(DRAFT)), ...change });
}

/** A wish for a free centre waits while the cards have none. */
export function gameOf(deck: Deck, { size, free }: Cards): Result<DeckGame> {
  return parseDeckGame({ deck, size: size || undefined, free: free && size !== 4 });
}

/** The side of the cards, even while the deck is too small for them. */
export function sizeOf(game: Result<DeckGame>, { size }: Cards): number {
  return game.ok ? deckShapeOf(game.value.format)!.size : size || DECK_SIZES[0]!;
}

/** The keys that change the cards. `size` is the one that is shown. */
export function cardKeys(
  cards: Cards,
  size: number,
  change: (cards: Partial<Cards>) => void,
): (Binding | false)[] {
  const resize = (key: string): void => {
    const next = size + (key === 'left' ? -1 : 1);
    if (DECK_SIZES.includes(next)) change({ size: next });
  };
  return [
    { keys: ['left', 'right'], does: t('terminal.decks.key.size'), run: resize },
    size !== 4 && {
      keys: ['f'],
      does: t('terminal.decks.key.free'),
      run: () => change({ free: !cards.free }),
    },
  ];
}

/** One at a time up to a class, and then by tens. */
export function playersKey({ players }: Cards, change: (cards: Partial<Cards>) => void): Binding {
  const run = (key: string): void => {
    const step = key === '-' ? (players > 40 ? -10 : -1) : players >= 40 ? 10 : 1;
    change({ players: Math.max(1, Math.min(MOST_PLAYERS, players + step)) });
  };
  return { keys: ['+', '=', '-'], label: '+-', does: t('terminal.decks.key.players'), run };
}
