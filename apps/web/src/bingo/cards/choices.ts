import type { Result } from '@parlour/engine';
import {
  countSerials,
  formatSerials,
  type FormatId,
  type Serials,
} from '@parlour/engine/internal/bingo';
import { parsePrintJob, type PrintJob } from '@parlour/print/job';
import type { Seed } from '@parlour/rng/seed';

/** The form's fields as typed, not yet checked. */
export interface Choices {
  readonly format: FormatId;
  readonly series: Seed;
  readonly title: string;
  /** Which of the next two fields is in use. */
  readonly by: 'count' | 'serials';
  readonly count: string;
  readonly serials: string;
  /** Left out, it follows the format and the size of print. */
  readonly perPage?: string;
  readonly paper: string;
  readonly largePrint: boolean;
}

/** The regions where printers are loaded with Letter paper. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

export function firstChoices(
  given: Pick<Choices, 'format' | 'series' | 'title'>,
  serials: Serials,
): Choices {
  const count = countSerials(serials);
  return {
    ...given,
    by: serials.at(-1)?.[1] === count ? 'count' : 'serials',
    count: `${count}`,
    serials: formatSerials(serials),
    paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
    largePrint: false,
  };
}

export function parseChoices({ by, count, serials, ...rest }: Choices): Result<PrintJob> {
  return parsePrintJob({ ...rest, ...(by === 'count' ? { count } : { serials }) });
}
