import { inEnglish, type Phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { ok, unwrap, type Result } from '../../result.ts';
import type { Level } from '../duel/config.ts';
import { rulesOf, type Rules } from '../rules.ts';
import type { Clue, Code, Reply } from '../score.ts';
import { Advisor, type Hint } from '../solver/advisor.ts';
import { diagnose, type Diagnosis } from '../suspects.ts';
import type { Rival } from './champion/rival.ts';
import { deduce } from './deductions.ts';
import { chooseGuess } from './opponents.ts';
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

/**
 * All the thinking that a front end needs. Questions and answers are plain data, so that it can
 * live in a worker and typing never waits for it. It is never told the secret that it is to find.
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

  /** The champion needs its `rival`. */
  duelGuess(situation: Situation, level: Level, seed: Seed, rival?: Rival): Code {
    return chooseGuess(this.#advisorFor(situation), situation.clues, level, seed, rival);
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
