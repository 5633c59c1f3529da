// Who leads for each prize. A new claim brings this up to date, without reading those before it.
import { extended } from './roll.ts';
import type { EnteredClaim } from './state.ts';

/** How the claims on one prize stand. */
export interface Lead {
  /** Those that won on the earliest call. */
  readonly tied: readonly EnteredClaim[];
  /** The same from the lowest serial, after any cards that were checked by eye. */
  readonly bySerial: readonly EnteredClaim[];
  /** The fewest balls that had been called when one of them was made. */
  readonly calls: number;
  /** The night's sales when the prize was first claimed. */
  readonly sales: number;
}

/** By prize. One that nobody has claimed has none. */
type Tally = readonly (Lead | undefined)[];

const tallies = new WeakMap<readonly EnteredClaim[], Tally>();

export function leadOf(claims: readonly EnteredClaim[], prize: number): Lead | undefined {
  return tallyOf(claims)[prize];
}

/** A game's claims with more at their end. */
export function withMoreClaims(
  claims: readonly EnteredClaim[],
  fresh: readonly EnteredClaim[],
): readonly EnteredClaim[] {
  const all = extended(claims, fresh);
  tallies.set(all, counted(tallyOf(claims), fresh));
  return all;
}

/** Whether a claim comes before another in `bySerial`. */
export function isLower(one: EnteredClaim, other: EnteredClaim): boolean {
  return compare(one, other) < 0;
}

function tallyOf(claims: readonly EnteredClaim[]): Tally {
  if (!tallies.has(claims)) tallies.set(claims, counted([], claims));
  return tallies.get(claims)!;
}

function counted(before: Tally, fresh: readonly EnteredClaim[]): Tally {
  const tally = [...before];
  for (const prize of new Set(fresh.map(({ prize }) => prize)))
    tally[prize] = challenged(
      before[prize],
      fresh.filter((claim) => claim.prize === prize),
    );
  return tally;
}

function challenged(lead: Lead | undefined, rivals: readonly EnteredClaim[]): Lead {
  const led = lead?.tied[0]!.wonAt ?? Infinity;
  const earliest = rivals.reduce((call, { wonAt }) => Math.min(call, wonAt), led);
  const kept = earliest === led ? lead : undefined;
  const tying = rivals.filter(({ wonAt }) => wonAt === earliest);
  return {
    tied: kept ? extended(kept.tied, tying) : tying,
    bySerial: kept ? tying.reduce(inserted, kept.bySerial) : tying.toSorted(compare),
    calls: tying.reduce((least, { calls }) => Math.min(least, calls), kept?.calls ?? Infinity),
    sales: lead?.sales ?? rivals[0]!.sales,
  };
}

function inserted(sorted: readonly EnteredClaim[], claim: EnteredClaim): readonly EnteredClaim[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isLower(claim, sorted[middle]!)) high = middle;
    else low = middle + 1;
  }
  const longer = sorted.slice();
  longer.splice(low, 0, claim);
  return longer;
}

function compare(one: EnteredClaim, other: EnteredClaim): number {
  return (one.serial ?? 0) - (other.serial ?? 0) || one.order - other.order;
}
