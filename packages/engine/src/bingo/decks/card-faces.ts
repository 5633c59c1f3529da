// The faces of one card, as the fragment of its link, which no server is sent. They are a line
// each, with any picture's name after a tab, deflated and in base64url. A dot and the version come
// last, since a chat would drop a dash or an underscore from the end of a link.
import { phrase } from '@parlour/messages';
import { strFromU8, strToU8 } from 'fflate';
import { splitAt } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import type { Format } from '../formats.ts';
import { itemsOnCard } from '../tickets/item-sets.ts';
import { isMediaId, parseDeck, type Deck, type Item } from './deck.ts';
import { deflate, inflate } from './deflated.ts';

/** A card's items in reading order, without their questions or songs. */
export type Faces = readonly Pick<Item, 'face' | 'picture'>[];

const VERSION = '1';
const BUNDLED = 'set/';

/** More than the longest faces of the largest card come to, packed or not. */
const MOST_BYTES = 16_384;

/** Why a deck's cards cannot be played from links, if they cannot. */
export function checkLinkable({ items }: Deck): Failure | undefined {
  const count = items.filter(({ picture }) => isMediaId(picture)).length;
  return count > 0 ? fail('own-pictures', phrase('tickets.own-pictures', { count })) : undefined;
}

export function packFaces(faces: Faces): string {
  const lines = faces.map(({ face, picture }) =>
    picture ? `${face}\t${picture.slice(BUNDLED.length)}` : face,
  );
  return `${deflate(strToU8(lines.join('\n')))}.${VERSION}`;
}

export function unpackFaces(fragment: string, format: Format): Result<Faces> {
  const [data, version] = splitAt(fragment, '.');
  if (version !== VERSION) return fail('newer-link', phrase('tickets.newer-card-link'));
  const bytes = data.length <= MOST_BYTES ? inflate(data, MOST_BYTES) : undefined;
  const items = (bytes ? strFromU8(bytes).split('\n') : []).map((line) => {
    const [face, name] = splitAt(line, '\t');
    return { face, ...(name && { picture: BUNDLED + name }) };
  });
  const deck = parseDeck({ items });
  return deck.ok && items.length === itemsOnCard(format)
    ? ok(deck.value.items)
    : fail('bad-link', phrase('tickets.damaged-card-link'));
}
