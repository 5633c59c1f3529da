// What has been printed of each format here, so that more cards and a night keep to the same series.
import { fieldsOf } from '@parlour/engine';
import { FORMATS, type FormatId, type Formatted } from '@parlour/engine/internal/bingo';
import { drafts } from '../../storage/drafts.ts';

export interface Printed {
  readonly series: string;
  /** How many, from the first on. */
  readonly cards: number;
}

const LATEST = 'printed/latest';

export function printedOf({ format }: Formatted): Printed | undefined {
  const { series, cards } = fieldsOf(drafts.get(`printed/${format}`));
  return typeof series === 'string' && typeof cards === 'number' ? { series, cards } : undefined;
}

/** The cards of numbers that were printed last, unless a deck's have been since. */
export function latestPrinted(): (Printed & { format: FormatId }) | undefined {
  const format = Object.values(FORMATS).find(({ id }) => id === drafts.get(LATEST))?.id;
  const printed = format && printedOf({ format });
  return printed && { format, ...printed };
}

export function keepPrinted(game: Formatted, { series, cards }: Printed): void {
  const most = Math.max(cards, printedOf(game)?.cards ?? 0);
  drafts.set(`printed/${game.format}`, { series, cards: most });
  drafts.set(LATEST, game.format);
}
