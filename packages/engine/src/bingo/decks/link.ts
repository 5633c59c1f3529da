// A deck in a link's fragment: `VERSION.DATA.FINGERPRINT`, where the data is `[title, items]` as
// JSON, deflated and in base64url. Links are kept for years, so version 1 must always open.
import { phrase } from '@parlour/messages';
import { strFromU8, strToU8 } from 'fflate';
import { readJson } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { fingerprintOf, parseDeck, type Deck } from './deck.ts';
import { deflate, inflate } from './deflated.ts';
import { mediaOf } from './media.ts';
import { newerDeck } from './stored.ts';

const VERSION = 1;

/** The characters of a packed deck, which every browser takes, and the bytes that it may inflate to. */
const LINK_LIMITS = { packed: 60_000, inflated: 1024 * 1024 };

/** A deck as text that needs no escaping in a link. The user's own pictures and songs do not fit. */
export function packDeck(deck: Deck): Result<string> {
  if (mediaOf(deck).length > 0) return fail('has-media', phrase('deck-link.has-media'));
  const items = deck.items.map((item) => (item.questions || item.picture ? item : item.face));
  const json = strToU8(JSON.stringify([deck.title, items]));
  // A chat would drop a dash from the end of a link, so the data does not come last.
  const text = [VERSION, deflate(json), fingerprintOf(deck)].join('.');
  return json.length > LINK_LIMITS.inflated || text.length > LINK_LIMITS.packed
    ? tooLong()
    : ok(text);
}

/** Reads what `packDeck` wrote. A link that was cut short or changed fails its fingerprint. */
export function unpackDeck(text: string): Result<Deck> {
  if (text.length > LINK_LIMITS.packed) return tooLong();
  const [version, data = '', fingerprint] = text.trim().split('.');
  if (/^\d{1,3}$/.test(version!) && Number(version) > VERSION && data) return newerDeck();
  const json = version === `${VERSION}` ? inflate(data, LINK_LIMITS.inflated) : undefined;
  if (json && json.length > LINK_LIMITS.inflated) return tooLong();
  const parts = json && readJson(strFromU8(json));
  const [title, items] = Array.isArray(parts) ? (parts as unknown[]) : [];
  const deck = parseDeck({ title, items });
  const isWhole = deck.ok && fingerprintOf(deck.value) === fingerprint;
  return isWhole ? deck : fail('bad-link', phrase('deck-link.damaged'));
}

/** The page that opens a deck. `address` is where Parlour is served, with no slash at its end. */
export function deckLink(address: string, deck: Deck): Result<string> {
  const packed = packDeck(deck);
  return packed.ok ? ok(`${address}/bingo/decks#${packed.value}`) : packed;
}

/** The packed deck in a link's fragment, even if it is cut short, or else a whole one on its own. */
export function packedDeckIn(link: string): string | undefined {
  const text = link.trim();
  return /#(\d{1,3}\.[\w.-]*\w)/.exec(text)?.[1] ?? /^\d\.[\w-]+\.[0-9a-f]{8}$/.exec(text)?.[0];
}

function tooLong(): Failure {
  return fail('too-large', phrase('deck-link.too-long'));
}
