// Items as people name them.
import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { keyOfFace, type Deck } from './deck.ts';

/** A field of CSV. People type a space after a comma, which CSV readers take for the field's start. */
const FIELD = /[^\S\r\n]*(?:"((?:[^"]|"")*)"[^\S\r\n]*|([^,\r\n]*))(?:[,\r\n]|$)/gy;

/** The ball of the item that has this face, or else this question. */
export function findItem({ items }: Deck, text: string): Result<number> {
  const key = keyOfFace(text);
  const isNamed = (name: string): boolean => keyOfFace(name) === key;
  const ball =
    items.findIndex(({ face }) => isNamed(face)) + 1 ||
    items.findIndex(({ questions }) => questions?.some(isNamed)) + 1;
  return ball
    ? ok(ball)
    : fail('no-such-item', phrase('deck.no-such-item', { given: quoted(text) }));
}

/** The balls of faces that are separated by commas or line ends, and quoted as in CSV. */
export function parseFaces(deck: Deck, text: string): Result<number[]> {
  const balls: number[] = [];
  for (const [, inQuotes, bare] of text.matchAll(FIELD)) {
    const face = inQuotes?.replaceAll('""', '"') ?? bare!.trim();
    if (face === '') continue;
    const ball = findItem(deck, face);
    if (!ball.ok) return unquoted(deck, face) ?? ball;
    if (balls.includes(ball.value))
      return fail('drawn-twice', phrase('deck.twice', { face: quoted(face) }));
    balls.push(ball.value);
  }
  return ok(balls);
}

/** The refusal of what is only the start of a face, up to its comma. */
function unquoted({ items }: Deck, start: string): Failure | undefined {
  const item = items.find(({ face }) => keyOfFace(face).startsWith(`${keyOfFace(start)},`));
  return item && fail('no-such-item', phrase('deck.needs-quotes', { face: quoted(item.face) }));
}
