import { IMPOSSIBLE, UNCAPPED } from '@parlour/kernel/limits';
import type { Kernel } from '@parlour/kernel/scan';
import { simdKernel } from '@parlour/kernel/simd';
import { guessDigits, secretDigits } from '../rules.ts';
import type { Clue, Code, Reply } from '../score.ts';
import { byEntropy, Heuristic } from './heuristics.ts';
import { joinPlans, type Plan } from './plan.ts';
import { Position } from './position.ts';
import type { SolveRequest } from './request.ts';
import { Search } from './search.ts';
import { ReplyTable } from './table.ts';

/** A piece of a request that can be worked out by itself. It is plain data, for workers. */
export interface Task {
  /** The way from the request's position to this one. */
  readonly path: readonly Clue[];
  /** The guess to start with, if not the best one, and the total that it must beat. */
  readonly challenger?: { readonly guess: Code; readonly limit: number };
}

/** How a {@link Planner} is set up. */
export interface PlannerOptions {
  /** SIMD unless given. */
  readonly kernel?: Kernel;
  /** Called about once a millisecond of work. It may throw to stop the work. */
  readonly tick?: () => void;
}

/** A heuristic plans a position of this size in about a millisecond. */
const SECRETS_PER_TICK = 30;

/** Makes plans for the positions of one request. Each thread has its own. */
export class Planner {
  readonly #request: SolveRequest;
  readonly #tick: (() => void) | undefined;
  readonly #table: ReplyTable;
  readonly #root: Position | undefined;
  readonly #search: Search | undefined;
  readonly #heuristic: Heuristic | undefined;

  constructor(request: SolveRequest, { kernel = simdKernel, tick }: PlannerOptions = {}) {
    const { rules, strategy, hard, clues } = request;
    // A 0 under `classic` helps in some positions, but does not lower the whole game's total.
    const alphabet = clues.length > 0 ? guessDigits(rules) : secretDigits(rules);
    if (strategy === 'optimal') this.#search = new Search(rules, alphabet, { hard, kernel, tick });
    const table = this.#search?.table ?? new ReplyTable(rules, alphabet, kernel);
    this.#request = request;
    this.#tick = tick;
    this.#table = table;
    this.#root = Position.start(table, secretDigits(rules)).after(clues);
    if (strategy !== 'optimal' && strategy !== 'first') {
      this.#heuristic = new Heuristic(table, strategy, hard);
    }
  }

  get secrets(): number {
    return this.#root?.size ?? 0;
  }

  /** The guesses that compete at a position, the most promising first. A heuristic has one. */
  contenders(path: readonly Clue[]): Code[] {
    const position = this.#positionAt(path);
    const guessesLeft = this.#guessesLeftAt(path);
    const guesses = this.#search
      ? byEntropy(this.#table, position, this.#search.distinctGuesses(position, guessesLeft))
      : [this.#choose(position, guessesLeft)];
    return guesses.map((guess) => this.#table.codes[guess]!);
  }

  split(path: readonly Clue[], guess: Code): { reply: Reply; secrets: number }[] {
    const { replies } = this.#table;
    const positions = this.#positionAt(path).split(this.#table.indexOf(guess));
    return [...positions].map(([reply, { size }]) => ({ reply: replies[reply]!, secrets: size }));
  }

  /** A task's plan, unless none fits the cap or beats the limit. Heuristics know no cap. */
  run({ path, challenger }: Task): Plan | undefined {
    const position = this.#positionAt(path);
    const guessesLeft = this.#guessesLeftAt(path);
    if (challenger && this.#search) {
      const guess = this.#table.indexOf(challenger.guess);
      const total = this.#search.totalAfter(position, guess, guessesLeft, challenger.limit);
      return total < challenger.limit ? this.#plan(position, guessesLeft, guess) : undefined;
    }
    if (this.#search?.solve(position, guessesLeft).total === IMPOSSIBLE) return undefined;
    return this.#plan(position, guessesLeft);
  }

  /** The search keeps no trees; following its best guesses again is quick, thanks to its cache. */
  #plan(
    position: Position,
    guessesLeft: number,
    guess = this.#choose(position, guessesLeft),
  ): Plan {
    const { codes, replies } = this.#table;
    if (position.size === 1) return joinPlans(codes[guess]!, true, []);
    if (position.size >= SECRETS_PER_TICK) this.#tick?.();
    const positions = position.split(guess);
    const canWin = positions.delete(replies.length - 1);
    const guessesAfter = guessesLeft === UNCAPPED ? UNCAPPED : guessesLeft - 1;
    const branches = [...positions].map(
      ([reply, next]) => [replies[reply]!, this.#plan(next, guessesAfter)] as const,
    );
    return joinPlans(codes[guess]!, canWin, branches);
  }

  #choose(position: Position, guessesLeft: number): number {
    if (position.size <= 2) return position.candidates[0]!;
    return (
      this.#search?.solve(position, guessesLeft).guess ??
      this.#heuristic?.choose(position) ??
      position.candidates[0]!
    );
  }

  #positionAt(path: readonly Clue[]): Position {
    const position = this.#root?.after(path);
    if (!position) throw new RangeError('No secret fits these clues.');
    return position;
  }

  #guessesLeftAt(path: readonly Clue[]): number {
    const { maxGuesses } = this.#request;
    return maxGuesses === undefined ? UNCAPPED : maxGuesses - path.length;
  }
}
