// A game's lists of claims may be as long as its hall is large. Each has an index that grows with
// it, so that nothing done for one guest reads the whole list.
import { flagCard, newFlags, spellFlags, type Crowd } from './crowd.ts';

/** A claim, or a guest. */
export interface HasCards {
  readonly serial?: number;
  readonly partner?: number;
  readonly serials?: readonly number[];
}

interface Roll {
  /**
   * Where each card has stood. All the lists that grew from one share this, so a place is only a
   * hint, which may be about another of them.
   */
  readonly places: Map<number, Set<number>>;
  readonly flags: Uint8Array;
  /** A card that is entered again counts once. */
  count: number;
}

/** A list of more than this is abridged for the audience and the guests. */
const MOST_WHOLE = 20;

/** How many of its entries they then get, besides their own. */
const FIRST_FEW = 8;

const rolls = new WeakMap<readonly HasCards[], Roll>();

/** A list with more entries at its end. */
export function extended<Entry extends HasCards>(
  entries: readonly Entry[],
  fresh: readonly Entry[],
): readonly Entry[] {
  const longer = entries.concat(fresh);
  if (!rolls.has(entries)) return longer;
  const roll = rolls.get(entries)!;
  rolls.set(longer, enrol({ ...roll, flags: roll.flags.slice() }, longer, entries.length));
  return longer;
}

/** A list with an entry in the place of the one for its card, or else at its end. */
export function renewed<Entry extends { readonly serial: number }>(
  entries: readonly Entry[],
  fresh: Entry,
): readonly Entry[] {
  const [place] = placesOf(entries, [fresh.serial]);
  if (place === undefined) return extended(entries, [fresh]);
  const changed = entries.with(place, fresh);
  rolls.set(changed, rollOf(entries));
  return changed;
}

/** The entries that have any of these cards, in their order. */
export function entriesOf<Entry extends HasCards>(
  entries: readonly Entry[],
  cards: readonly number[],
): Entry[] {
  return placesOf(entries, cards).map((place) => entries[place]!);
}

export function isCrowd(entries: readonly HasCards[]): boolean {
  return entries.length > MOST_WHOLE && rollOf(entries).count > MOST_WHOLE;
}

/** Of a crowd, its first few and any with these cards. Without `cards`, nothing is left out. */
export function abridge<Entry extends HasCards>(
  entries: readonly Entry[],
  cards: readonly number[] | undefined,
): readonly Entry[] {
  if (!cards || !isCrowd(entries)) return entries;
  const own = placesOf(entries, cards).filter((place) => place >= FIRST_FEW);
  return [...entries.slice(0, FIRST_FEW), ...own.map((place) => entries[place]!)];
}

/** What stands for a list that is abridged, if it is. */
export function crowdOf(entries: readonly HasCards[], phonesFrom?: number): Crowd | undefined {
  if (!isCrowd(entries)) return undefined;
  const { count, flags } = rollOf(entries);
  return { count, phones: spellFlags(flags, phonesFrom) };
}

function placesOf(entries: readonly HasCards[], cards: readonly number[]): number[] {
  if (entries.length === 0) return [];
  const { places } = rollOf(entries);
  const found = cards.flatMap((card) =>
    [...(places.get(card) ?? [])].filter((place) => cardsOf(entries[place] ?? {}).includes(card)),
  );
  return [...new Set(found)].sort((one, other) => one - other);
}

function rollOf(entries: readonly HasCards[]): Roll {
  if (!rolls.has(entries))
    rolls.set(entries, enrol({ places: new Map(), flags: newFlags(), count: 0 }, entries, 0));
  return rolls.get(entries)!;
}

function enrol(roll: Roll, entries: readonly HasCards[], from: number): Roll {
  for (let place = from; place < entries.length; place++) {
    const cards = cardsOf(entries[place]!);
    let isNew = cards.length === 0;
    for (const card of cards) {
      roll.places.set(card, (roll.places.get(card) ?? new Set<number>()).add(place));
      isNew = flagCard(roll.flags, card) || isNew;
    }
    if (isNew) roll.count++;
  }
  return roll;
}

function cardsOf({ serials, serial, partner }: HasCards): readonly number[] {
  return serials ?? [serial, partner].filter((card) => card !== undefined);
}
