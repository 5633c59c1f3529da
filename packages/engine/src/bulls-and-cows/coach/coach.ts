import { inEnglish, type Phrase } from '@parlour/messages';
import { integerBelow } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { shuffle } from '@parlour/rng/shuffle';
import { openStream, type WordSource } from '@parlour/rng/stream';
import { ok, unwrap, type Result } from '../../result.ts';
import { countCandidates, visitCandidates } from '../candidates.ts';
import type { Level } from '../duel/config.ts';
import { rulesOf, secretDigits, type Rules } from '../rules.ts';
import type { Clue, Code, Reply } from '../score.ts';
import { randomCode } from '../secret.ts';
import { Advisor, type Hint } from '../solver/advisor.ts';
import { diagnose, type Diagnosis } from '../suspects.ts';
import { deduce } from './deductions.ts';
import { review, type Review } from './review.ts';

/** What a guesser knows. A `BullsView` is one. */
export interface Situation {
  readonly rules: Rules;
  readonly hard: boolean;
  readonly clues: readonly Clue[];
  /** The most guesses allowed. The last of them is wasted unless it fits the clues. */
  readonly guesses?: number | undefined;
}

/** All that can be said of some clues: a hint, or else which of them could be wrong. */
export type Consultation =
  | {
      readonly fits: true;
      readonly hint: Hint;
      /** What is true of every secret that fits, in English. */
      readonly deductions: readonly string[];
      /** The same, for a screen to say in its own language. */
      readonly findings: readonly Phrase[];
    }
  | ({ readonly fits: false } & Diagnosis);

/** A {@link Coach} in a worker, where each answer is a promise. */
export type RemoteCoach = {
  readonly [Name in keyof Coach]: (
    ...question: Parameters<Coach[Name]>
  ) => Promise<ReturnType<Coach[Name]>>;
};

/** How many clues the easy level remembers. */
const SHORT_MEMORY = 2;

/**
 * All the thinking that a front end needs. Questions and answers are plain data, so that it can
 * live in a worker and typing never waits for it. It is never told a secret.
 */
export class Coach {
  #advisor: Advisor | undefined;

  /** For the coach during play and for the assistant. Fails only if the rules are too large. */
  consult(situation: Situation): Result<Consultation> {
    const { rules, clues } = situation;
    const hint = this.#advisorFor(situation).hint(clues);
    if (hint.ok) {
      const told = clues.length + 1 === situation.guesses ? lastHint(hint.value) : hint.value;
      const findings = deduce(rules, clues);
      return ok({ fits: true, hint: told, deductions: findings.map(inEnglish), findings });
    }
    if (hint.problem.code !== 'contradiction') return hint;
    return ok({ fits: false, ...diagnose(rules, clues) });
  }

  review(situation: Situation): Result<Review> {
    return review(this.#advisorFor(situation), situation.clues, situation.guesses);
  }

  deviousReply(situation: Situation, guess: Code): Reply {
    return unwrap(this.#advisorFor(situation).hardestReply(situation.clues, guess));
  }

  duelGuess(situation: Situation, level: Level, seed: Seed): Code {
    return chooseGuess(this.#advisorFor(situation), situation.clues, level, seed);
  }

  /** An advisor's cache can reach 64 MB, so only the latest is kept. */
  #advisorFor(situation: Situation): Advisor {
    const { hard } = situation;
    const rules = rulesOf(situation.rules);
    const kept = this.#advisor;
    if (kept?.hard === hard && JSON.stringify(kept.rules) === JSON.stringify(rules)) return kept;
    return (this.#advisor = new Advisor(rules, hard));
  }
}

/** With one guess left, every secret that fits is as good as any other. */
function lastHint(hint: Hint): Hint {
  const best = hint.canWin ? hint.best : hint.candidates[0]!;
  return { ...hint, best, expectedGuesses: 1, canWin: true, isLast: true };
}

/** The computer's next guess in a duel. Its own clues are all that it is told. */
function chooseGuess(advisor: Advisor, clues: readonly Clue[], level: Level, seed: Seed): Code {
  const random = openStream(seed, `guess ${clues.length + 1}`);
  const { rules } = advisor;
  if (level === 'medium') return randomCandidate(rules, clues, random);
  if (level === 'easy') {
    // The true secret fits and is untried, so this ends.
    for (;;) {
      const guess = randomCandidate(rules, clues.slice(-SHORT_MEMORY), random);
      if (clues.every((clue) => clue.guess !== guess)) return guess;
    }
  }
  return disguisedBest(advisor, clues, random);
}

function randomCandidate(rules: Rules, clues: readonly Clue[], random: WordSource): Code {
  if (clues.length === 0) return randomCode(rules, random);
  let toSkip = integerBelow(random, countCandidates(rules, clues));
  let candidate = '';
  visitCandidates(rules, clues, (digits) => {
    if (toSkip-- === 0) candidate = digits.join('');
    return candidate === '';
  });
  return candidate;
}

/**
 * A fixed strategy has secrets that it finds last, and a player would learn them. Renaming the
 * digits at random keeps it optimal and makes every secret equally good against it.
 */
function disguisedBest(advisor: Advisor, clues: readonly Clue[], random: WordSource): Code {
  const digits = secretDigits(advisor.rules);
  const names = shuffle(random, digits);
  const rename = (code: Code, from: string[], to: string[]): Code =>
    Array.from(code, (digit) => to[from.indexOf(digit)] ?? digit).join('');
  const renamed = clues.map((clue) => ({ ...clue, guess: rename(clue.guess, digits, names) }));
  return rename(unwrap(advisor.advise(renamed)).best, names, digits);
}
