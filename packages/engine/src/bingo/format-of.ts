import { phrase } from '@parlour/messages';
import { Recent } from '../kept.ts';
import type { Deck } from './decks/deck.ts';
import { FORMATS, prize } from './formats.ts';
import type { DeckFormatId, Format, FormatId, NumberFormatId } from './formats.ts';
import { centre, full, line } from './patterns/usual.ts';
import { described } from './titled.ts';

/** Whatever is played in one format: a plan, a view, a card. */
export interface Formatted {
  readonly format: FormatId;
  /** The faces, if the format is a deck's. */
  readonly deck?: Deck | undefined;
}

/** All that the rules know of a deck's game. */
export interface DeckShape {
  readonly size: number;
  readonly free: boolean;
  readonly items: number;
  readonly fingerprint: string;
}

const LONGEST_START = 40;

const DECK_ID = /^deck-([345])x\1(free)?-([1-9]\d{0,3})-([0-9a-f]{8})$/;

/** Commitments and printed cards depend on this, so it must never change. */
export function deckFormatId({ size, free, items, fingerprint }: DeckShape): DeckFormatId {
  return `deck-${size}x${size}${free ? 'free' : ''}-${items}-${fingerprint}`;
}

/** What an id says, if it has the form of a deck's. */
export function deckShapeOf(id: unknown): DeckShape | undefined {
  const [, size, free, items, fingerprint] = (typeof id === 'string' && DECK_ID.exec(id)) || [];
  if (!fingerprint) return undefined;
  return { size: Number(size), free: Boolean(free), items: Number(items), fingerprint };
}

/** So that a screen gets the same object each time that it draws. */
const known = new WeakMap<Deck, Partial<Record<FormatId, Format>>>();

const faceless = new Recent<Format>(1024);

/** The format of a game. From an id alone, a deck's has its rules but not its faces. */
export function formatOf(game: FormatId | Formatted): Format {
  const { format: id, deck }: Formatted = typeof game === 'string' ? { format: game } : game;
  if (Object.hasOwn(FORMATS, id)) return FORMATS[id as NumberFormatId];
  if (!deck) return faceless.get(id, () => deckFormat(id));
  if (!known.has(deck)) known.set(deck, {});
  return (known.get(deck)![id] ??= deckFormat(id, deck));
}

/** A deck's title, or else its first items: "cat, dog, owl…". With neither, it is empty. */
export function titleOfDeck({ title, items }: Deck): string {
  const faces = items.slice(0, 3).map(({ face }) => face);
  const start = faces.join().length > LONGEST_START ? faces[0] : faces.join(', ');
  return title || (start ? `${start}…` : '');
}

function deckFormat(id: FormatId, deck?: Deck): Format {
  const { size, free, items, fingerprint } = deckShapeOf(id)!;
  const grid = { width: size, height: size };
  const title = (deck && titleOfDeck(deck)) || phrase('deck.untitled', { items });
  return {
    id,
    ...described(
      phrase('format.name.deck', { title, size }),
      phrase('format.shape.deck', { items, size, free: String(free) }),
    ),
    rows: size,
    // Any item may stand in any column.
    columns: Array.from({ length: size }, () => ({ letter: '', low: 1, high: items })),
    free: free ? centre(grid).alternatives[0]! : 0,
    balls: items,
    usualDraw: Math.ceil(0.6 * items),
    prizes: [prize(line(grid)), prize(full(grid), phrase('prize.full-card'))],
    fingerprint,
    ...(deck && { deck }),
  };
}
