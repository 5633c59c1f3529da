import { inEnglish, type Phrase } from '@parlour/messages';
import { describeContradiction, findSuspects, hasCandidate } from './candidates.ts';
import type { Rules } from './rules.ts';
import { possibleReplies, type Clue, type Reply } from './score.ts';

/** A clue that could be the wrong one. */
export interface Suspect {
  /** Counted from 1. */
  readonly clue: number;
  /** The replies that would make all the clues agree. */
  readonly mends: readonly Reply[];
}

/** What is wrong with clues that no secret fits. */
export interface Diagnosis {
  /** In English. */
  readonly message: string;
  /** Empty if no single change is enough. */
  readonly suspects: readonly Suspect[];
}

export function diagnose(rules: Rules, clues: readonly Clue[]): Diagnosis {
  const numbers = findSuspects(rules, clues);
  const suspects = numbers.map((clue) => {
    const { guess } = clues[clue - 1]!;
    const mends = possibleReplies(rules.length).filter((reply) =>
      hasCandidate(rules, clues.with(clue - 1, { guess, ...reply })),
    );
    return { clue, mends };
  });
  return { message: inEnglish(describeContradiction(numbers)), suspects };
}

export function describeDiagnosis({ suspects }: Diagnosis): Phrase {
  return describeContradiction(suspects.map(({ clue }) => clue));
}
