// A deck's cards carry its fingerprint in their series code, so whoever copies one copies both.
import type { Seed } from '@parlour/rng/seed';
import { ok, type Result } from '../../result.ts';
import type { Format } from '../formats.ts';
import { otherDeck } from './deck-format.ts';

type Marked = Pick<Format, 'fingerprint'>;

/** A series code as a card shows it: `fair@3fa9c1d2`. Cards of numbers show the code alone. */
export function printedSeries({ fingerprint }: Marked, series: Seed): string {
  return fingerprint ? `${series}@${fingerprint}` : series;
}

/** The code without any fingerprint, which must be that of one of the decks in play. */
export function parsePrintedSeries(
  formats: Marked | readonly Marked[],
  text: string,
): Result<Seed> {
  const held = [formats].flat().flatMap(({ fingerprint }) => fingerprint ?? []);
  const [, series, printed] = /^(.*)@([0-9a-f]{8})$/is.exec(text) ?? [];
  if (held.length === 0 || !printed) return ok(text);
  return held.includes(printed.toLowerCase()) ? ok(series!) : otherDeck(printed, held[0]!);
}
