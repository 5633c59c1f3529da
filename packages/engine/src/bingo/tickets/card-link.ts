// Links are on paper and in chats, so one that has been written must always open the same card.
import { phrase } from '@parlour/messages';
import { commitTo } from '@parlour/rng/commitment';
import type { Seed } from '@parlour/rng/seed';
import { splitAt } from '../../input.ts';
import { all, fail, ok, type Result } from '../../result.ts';
import { formatLink } from '../../share.ts';
import { checkLinkable, packFaces, unpackFaces, type Faces } from '../decks/card-faces.ts';
import { parseAnyFormat } from '../decks/deck-format.ts';
import { formatOf, type Formatted } from '../format-of.ts';
import type { FormatId } from '../formats.ts';
import { markCard, type Card } from './card.ts';
import { dealTicket } from './deal.ts';
import { parseSerial } from './serials.ts';
import { parseSeries } from './series.ts';

/** All that it takes to rebuild a card. */
export interface LinkedCard {
  /** The card's own: in a book, its page's. */
  readonly series: Seed;
  readonly format: FormatId;
  readonly serial: number;
  /** A deck's card can be judged without these, by whoever has the deck, but not shown. */
  readonly faces?: Faces;
}

type CardToLink = Omit<LinkedCard, 'faces'> & Formatted;

/** One damaged link in 16 million passes. */
const CHECK_DIGITS = 6;

/**
 * What a printed card's QR code holds. `address` is where Parlour is served, with no slash at its
 * end. A deck's card carries its faces if `deck` is given and they can travel.
 */
export function cardLink(address: string, card: CardToLink): string {
  return formatOf(card).fingerprint ? checkedCardLink(address, card) : address + pathOf(card);
}

/**
 * A link that can be sent as text, which unlike a QR code may arrive cut short, with card 1 for
 * card 17. Its check comes first, so that no cut takes only that.
 */
export function checkedCardLink(address: string, card: CardToLink): string {
  const format = formatOf(card);
  const { deck } = format;
  const balls = dealTicket(format, card.series, card.serial).flat();
  const fragment =
    deck && !checkLinkable(deck)
      ? packFaces(balls.flatMap((ball) => (ball ? deck.items[ball - 1]! : [])))
      : '';
  const check = checkOf([card.series, card.format, `${card.serial}`, fragment]);
  return address + pathOf(card, { check }) + (fragment && `#${fragment}`);
}

/** Reads a card's link, or its query and fragment alone, with or without the `?`. */
export function parseCardLink(link: string): Result<LinkedCard> {
  const [address, ending = ''] = splitAt(link.trim(), '#');
  const { series, format, card, check } = queryOf(address) ?? {};
  if (series === undefined || format === undefined || card === undefined)
    return fail('bad-link', phrase('tickets.not-a-card-link'));
  const isDeck = format.startsWith('deck-');
  const fragment = isDeck ? ending : '';
  if ((isDeck || check !== undefined) && check !== checkOf([series, format, card, fragment]))
    return fail('bad-link', phrase('tickets.damaged-card-link'));
  const read = all({
    series: parseSeries(series),
    format: parseAnyFormat(format),
    serial: parseSerial(card),
  });
  if (!read.ok) return read;
  const linked = { ...read.value, format: read.value.format.id };
  if (fragment === '') return ok(linked);
  const faces = unpackFaces(fragment, read.value.format);
  return faces.ok ? ok({ ...linked, faces: faces.value }) : faces;
}

/** Whether a link holds all that its card shows. */
export function isShowable({ format, faces }: LinkedCard): boolean {
  return faces !== undefined || !formatOf(format).fingerprint;
}

/** The cells of a link's card, with these balls marked. It knows of no prize. */
export function markLinkedCard(card: LinkedCard, marks: readonly number[]): Pick<Card, 'rows'> {
  const format = formatOf(card.format);
  const { rows } = markCard(format, dealTicket(format, card.series, card.serial), marks, []);
  const faces = [...(card.faces ?? [])];
  return {
    rows: rows.map((row) => row.map((cell) => (cell.free ? cell : { ...cell, ...faces.shift() }))),
  };
}

function pathOf({ series, format, serial }: CardToLink, first?: { check: string }): string {
  const options = { ...first, series, format, card: `${serial}` };
  return formatLink({ path: ['bingo', 'card'], options });
}

function checkOf(parts: readonly string[]): string {
  return commitTo(['parlour card', ...parts]).slice(0, CHECK_DIGITS);
}

/** `undefined` if an escape is broken. */
function queryOf(address: string): Record<string, string> | undefined {
  const pairs = address.slice(address.indexOf('?') + 1).split('&');
  const decode = (text = ''): string => decodeURIComponent(text.replaceAll('+', ' '));
  try {
    return Object.fromEntries(
      pairs.map((pair) => splitAt(pair, '=')).map(([name, value]) => [name, decode(value)]),
    );
  } catch {
    return undefined;
  }
}
