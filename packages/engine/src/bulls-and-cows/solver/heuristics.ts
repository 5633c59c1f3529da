import { Heuristic, type Codes, type Measure } from '@parlour/kernel/heuristic';
import { simdKernel } from '@parlour/kernel/simd';
import { countCodes } from '../codes.ts';
import { secretDigits } from '../rules.ts';
import type { Clue } from '../score.ts';
import { alphabetOf } from './plan.ts';
import type { Outcome, Planner, PlannerOptions, Task } from './plan.ts';
import type { SolveRequest, StrategyName } from './request.ts';
import { bitsOf } from './table.ts';
import { packCode, packReply, unpackCode, unpackReply } from './tree.ts';

/** The less information a guess gains, the more these add up to. */
export function weighByEntropy(size: number): number {
  return Math.round(size * Math.log2(size || 1) * 2 ** 20);
}

const beyondOne = (size: number): number => Math.max(size - 1, 0);

/** Sizes add up to the same for every guess, so pairs rank guesses as squares would. */
const MEASURES: Partial<Record<StrategyName, Measure>> = {
  knuth: { weigh: beyondOne, isWorstCase: true },
  entropy: { weigh: weighByEntropy },
  parts: { weigh: beyondOne },
  'expected-size': { weigh: (size) => (size * beyondOne(size)) / 2 },
};

/** Plays out any strategy but the optimal one. Heuristics know no cap. */
export class HeuristicPlanner implements Planner {
  readonly #request: SolveRequest;
  readonly #heuristic: Heuristic;
  readonly #start: Codes;
  /** The groups of each guess on the way to a task, which the tasks beside it need too. */
  readonly #splits = new Map<Codes, Map<number, Codes>>();

  constructor(request: SolveRequest, { kernel = simdKernel, tick = () => {} }: PlannerOptions) {
    const { rules, strategy, hard, clues } = request;
    const alphabet = alphabetOf(request);
    const heuristic = new Heuristic(kernel, {
      length: rules.length,
      repeats: rules.repeats,
      alphabet: bitsOf(alphabet),
      codes: countCodes({ ...rules, symbols: alphabet.length }),
      hard,
      measure: MEASURES[strategy],
      tick,
    });
    this.#request = request;
    this.#heuristic = heuristic;
    this.#start = clues.reduce(
      (codes, clue) => heuristic.split(codes, packCode(clue.guess)).get(packReply(clue))!,
      heuristic.listSecrets(bitsOf(secretDigits(rules))),
    );
  }

  run({ path, onlyFork }: Task): Outcome {
    const { rules, clues, first } = this.#request;
    const candidates = path.reduce((codes, clue) => this.#after(codes, clue), this.#start);
    const line = [...clues, ...path].map(({ guess }) => packCode(guess));
    if (!onlyFork) return { plan: this.#heuristic.plan(candidates, line) };
    const guess =
      first && path.length === 0 ? packCode(first) : this.#heuristic.choose(candidates, line);
    const groups = [...this.#split(candidates, guess)].map(([reply, { length }]) => ({
      reply: unpackReply(reply),
      secrets: length,
    }));
    return { fork: { guess: unpackCode(guess, rules.length), groups } };
  }

  #after(candidates: Codes, clue: Clue): Codes {
    return this.#split(candidates, packCode(clue.guess)).get(packReply(clue))!;
  }

  /** A heuristic has one guess for a position. */
  #split(candidates: Codes, guess: number): Map<number, Codes> {
    const groups = this.#splits.get(candidates) ?? this.#heuristic.split(candidates, guess);
    this.#splits.set(candidates, groups);
    return groups;
  }
}
