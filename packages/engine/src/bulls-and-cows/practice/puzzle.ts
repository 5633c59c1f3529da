import { integerBelow } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { openStream, type WordSource } from '@parlour/rng/stream';
import { listCandidates } from '../candidates.ts';
import type { Rules } from '../rules.ts';
import { fitsClue, isWin, score, type Clue, type Code } from '../score.ts';
import { vocabularyOf } from '../vocabulary/vocabulary.ts';
import { gradePuzzle, type PuzzleLevel } from './difficulty.ts';

/** Clues that leave one secret. None of them could be spared. */
export interface Puzzle {
  readonly secret: Code;
  readonly clues: readonly Clue[];
}

const MOST_CLUES = 6;

/** The puzzle that a seed gives. Saves and shared links depend on this: it must never change. */
export function makePuzzle(rules: Rules, level: PuzzleLevel, seed: Seed): Puzzle {
  const random = openStream(seed, `puzzle ${level}`);
  const secrets = listCandidates(rules, []);
  // A player who knows a rare word must not find a second answer.
  const words = rules.words && vocabularyOf(rules);
  const answers = words ? [...words.familiar, ...words.rare, ...words.offensive] : secrets;
  for (;;) {
    const secret = pick(secrets, random);
    const clues = narrow(answers, () => {
      const guess = pick(secrets, random);
      return { guess, ...score(secret, guess) };
    });
    if (!clues) continue;
    const tried = answers.map((code) => ({ code, fits: cluesFitting(code, clues) }));
    const all = (1 << clues.length) - 1;
    const canSpare = clues.some(
      (_, spared) => !tried.some(({ fits }) => fits === (all ^ (1 << spared))),
    );
    if (!canSpare && gradePuzzle(tried, clues.length) === level) return { secret, clues };
  }
}

function pick(codes: readonly Code[], random: WordSource): Code {
  return codes[integerBelow(random, codes.length)]!;
}

/** Takes clues that each at least halve the answers, until one is left or there are too many. */
function narrow(answers: readonly Code[], nextClue: () => Clue): Clue[] | undefined {
  const clues: Clue[] = [];
  let left = answers;
  while (left.length > 1) {
    if (clues.length === MOST_CLUES) return undefined;
    const clue = nextClue();
    if (isWin(clue)) return undefined;
    const fitting = left.filter((code) => fitsClue(code, clue));
    if (fitting.length > left.length / 2) continue;
    clues.push(clue);
    left = fitting;
  }
  return clues;
}

function cluesFitting(code: Code, clues: readonly Clue[]): number {
  return clues.reduce((bits, clue, at) => (fitsClue(code, clue) ? bits | (1 << at) : bits), 0);
}
