import { phrase, type Phrase } from '@parlour/messages';

/** A puzzle's level says how far its clues go when read one at a time. */
export const LEVELS = {
  easy: phrase('practice.level.easy'),
  medium: phrase('practice.level.medium'),
  hard: phrase('practice.level.hard'),
} as const satisfies Record<string, Phrase>;

export type PuzzleLevel = keyof typeof LEVELS;

/** A code with the clues that it fits, as bits. */
export interface Tried {
  readonly code: string;
  readonly fits: number;
}

/** A medium puzzle leaves at most this share of the codes standing. */
const FEW = 1 / 10;

/**
 * Grades a puzzle as a person starts on one: by crossing out of each place the symbols that some
 * single clue forbids there. That alone solves an easy one, and takes a medium one most of the way.
 */
export function gradePuzzle(codes: readonly Tried[], clues: number): PuzzleLevel {
  const { length } = crossOut(codes, clues);
  return length === 1 ? 'easy' : length <= FEW * codes.length ? 'medium' : 'hard';
}

/** The codes left once no clue rules another symbol out of a place. */
function crossOut(codes: readonly Tried[], clues: number): readonly Tried[] {
  let left = codes;
  for (let clue = 0; clue < clues; clue++) {
    const fitting = left.filter(({ fits }) => fits & (1 << clue));
    const places = Array.from(
      left[0]!.code,
      (_, at) => new Set(fitting.map(({ code }) => code[at])),
    );
    left = left.filter(({ code }) => places.every((place, at) => place.has(code[at])));
  }
  return left.length < codes.length ? crossOut(left, clues) : left;
}
