import { formatSerials } from '@parlour/engine/internal/bingo';
import { usualPaper } from './paper.ts';

/** The fields that cards and books both have, as typed and not yet checked. */
export interface Choices {
  readonly title: string;
  /** Which of the next two fields is in use. */
  readonly by: 'count' | 'serials';
  readonly count: string;
  readonly serials: string;
  /** Left out, it follows the format and the size of print. */
  readonly perPage?: string;
  readonly paper: string;
  readonly largePrint: boolean;
  /** It counts only for decks. */
  readonly callerSheet: boolean;
}

export interface ChoicesProps {
  choices: Choices;
  change: (changed: Partial<Choices>) => void;
}

/** How a form opens that asks for so many, from the serial `first` on. */
export function usualChoices(title: string, count: number, first: number = 1): Choices {
  const serials = formatSerials([[first, first + count - 1]]);
  return {
    title,
    by: 'count',
    count: `${count}`,
    serials,
    paper: usualPaper(),
    largePrint: false,
    callerSheet: true,
  };
}

/** The choices as a job's parser reads them. A count runs from the serial `first`. */
export function fieldsOfChoices(
  { by, count, serials, ...rest }: Choices,
  first: number = 1,
): object {
  if (by === 'serials') return { ...rest, serials };
  // A count that is no number is left for the parser to refuse as one.
  const isShifted = first > 1 && /^\s*0*[1-9]\d*\s*$/.test(count);
  return isShifted
    ? { ...rest, serials: `${first}-${first + Number(count) - 1}` }
    : { ...rest, count };
}
