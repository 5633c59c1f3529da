// The house rules that change the odds.
import { columnOf, type Format } from '../formats.ts';
import { unusedColumns } from '../patterns/columns.ts';
import { cellsOf, maskOfCells, type Mask, type Pattern } from '../patterns/pattern.ts';
import type { OddsQuestion, OddsRules } from './question.ts';

export const USUAL_CARDS_EACH = 2;

/** A ticket and a pattern, as far as the balls that are called reach them. */
export interface Played {
  readonly format: Format;
  readonly pattern: Pattern;
}

/** How many cards in a row one holder has, if a prize needs two of them. */
export function handOf({ twoCards, cardsEach = USUAL_CARDS_EACH }: OddsRules): number | undefined {
  return twoCards ? cardsEach : undefined;
}

/** Whether more than one ticket, or holder, could win. */
export function canTie(question: OddsQuestion): boolean {
  const hand = handOf(question);
  return question.tickets >= (hand ? hand + 2 : 2);
}

/** The balls that are called while these patterns are played for, ascending. */
export function ballsCalled(format: Format, patterns: Pattern[], rules: OddsRules): number[] {
  const skipped = rules.skipColumns ? unusedColumns(format, patterns) : [];
  const balls = Array.from({ length: format.balls }, (_, index) => index + 1);
  return balls.filter((ball) => !skipped.includes(columnOf(format, ball)));
}

/** Skipping columns is playing on a narrower ticket, with only the balls of its columns. */
export function asPlayed(format: Format, pattern: Pattern, { skipColumns }: OddsRules): Played {
  const skipped = skipColumns ? unusedColumns(format, [pattern]) : [];
  if (skipped.length === 0) return { format, pattern };
  const width = format.columns.length;
  const kept = [...format.columns.keys()].filter((column) => !skipped.includes(column));
  const narrow = (mask: Mask): Mask =>
    maskOfCells(
      cellsOf(mask)
        .filter((cell) => kept.includes(cell % width))
        .map((cell) => Math.floor(cell / width) * kept.length + kept.indexOf(cell % width)),
    );
  return {
    format: {
      ...format,
      columns: format.columns.slice(0, kept.length),
      free: narrow(format.free),
      balls: format.columns[kept.length - 1]!.high,
    },
    pattern: { ...pattern, alternatives: pattern.alternatives.map(narrow) },
  };
}
