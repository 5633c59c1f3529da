// Cards are often made before their night, which must then deal the same ones to judge a claim.
import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf } from '@parlour/engine';
import {
  deckShapeOf,
  FORMATS,
  parseSeries,
  type FormatId,
  type Serials,
} from '@parlour/engine/internal/bingo';
import type { PrintJob } from '@parlour/print/job';
import type { Seed } from '@parlour/rng/seed';

/** The latest series of one format that was printed or handed out apart from a night. */
export interface MadeCards {
  readonly format: FormatId;
  readonly series: Seed;
  /** The highest serial, or 0 while only some from the middle are known of. */
  readonly cards: number;
  /** Its deck's title, and the query that names that version of it. */
  readonly deck?: { readonly title: string; readonly query: string } | undefined;
  /** The host wants new cards in their place. */
  readonly isSetAside?: boolean;
}

interface Made {
  /** The latest first. */
  readonly made: readonly MadeCards[];
  /** Those that a new night of this format plays with. */
  readonly inUse: (format: FormatId) => MadeCards | undefined;
  readonly add: (job: PrintJob, deck: MadeCards['deck']) => void;
  readonly setAside: (format: FormatId, isSetAside: boolean) => void;
}

const MOST_KEPT = 30;

export function useMadeCards(): Made {
  const [made, keep] = useDraft<readonly MadeCards[]>('cards/made', [], areMadeCards);
  return {
    made,
    inUse: (format) => made.find((one) => one.format === format && !one.isSetAside),
    add: ({ format, series, serials }, deck) =>
      keep((before) => {
        const same = before.find((one) => one.format === format && one.series === series);
        const latest = { format, series, cards: countAfter(same?.cards ?? 0, serials), deck };
        return [latest, ...before.filter((one) => one.format !== format)].slice(0, MOST_KEPT);
      }),
    setAside: (format, isSetAside) =>
      keep(made.map((one) => (one.format === format ? { ...one, isSetAside } : one))),
  };
}

/** The address of a new night of their game, which keeps any `query`. */
export function nightWith({ format, deck }: MadeCards, query: Iterable<string[]> = []): string {
  const game = new URLSearchParams(deck?.query ?? { format });
  return `/bingo/night?${new URLSearchParams([...query, ...game])}`;
}

/** A reprint alone gives no count, which would put every higher card out of play. */
function countAfter(known: number, serials: Serials): number {
  const isFirstRun = serials.length === 1 && serials[0]![0] === 1;
  return known > 0 || isFirstRun ? Math.max(known, serials.at(-1)![1]) : 0;
}

function areMadeCards(stored: unknown): boolean {
  return (
    Array.isArray(stored) &&
    stored
      .map(fieldsOf)
      .every(
        ({ format, series, cards }) =>
          (Object.hasOwn(FORMATS, String(format)) || deckShapeOf(format)) &&
          parseSeries(series).ok &&
          Number.isInteger(cards),
      )
  );
}
