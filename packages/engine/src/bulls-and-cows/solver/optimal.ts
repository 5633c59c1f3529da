import { IMPOSSIBLE, NODE_BYTES, UNCAPPED } from '@parlour/kernel/limits';
import { secretDigits } from '../rules.ts';
import type { Clue, Code, Reply } from '../score.ts';
import { weighByEntropy } from './heuristics.ts';
import { alphabetOf } from './plan.ts';
import type { Fork, Outcome, Plan, Planner, PlannerOptions, Task } from './plan.ts';
import { Position } from './position.ts';
import type { SolveRequest } from './request.ts';
import { Search } from './search.ts';
import type { ReplyTable } from './table.ts';
import { NO_REPLY, writeNode } from './tree.ts';

/** The plan of a position of this size is put together in about a millisecond. */
const SECRETS_PER_TICK = 30;

/** Makes the plans with the least totals. */
export class OptimalPlanner implements Planner {
  readonly #request: SolveRequest;
  readonly #tick: (() => void) | undefined;
  readonly #search: Search;
  readonly #table: ReplyTable;
  readonly #root: Position | undefined;

  constructor(request: SolveRequest, options: PlannerOptions) {
    const { rules, hard, clues } = request;
    this.#request = request;
    this.#tick = options.tick;
    this.#search = new Search(rules, alphabetOf(request), { hard, ...options });
    this.#table = this.#search.table;
    this.#root = Position.start(this.#table, secretDigits(rules)).after(clues);
  }

  /** The guesses that compete at a position, by the information that they gain. */
  contenders(path: readonly Clue[]): Code[] {
    const table = this.#table;
    const position = this.#positionAt(path);
    const guesses = this.#search.distinctGuesses(position, this.#guessesLeftAt(path));
    position.load();
    table.tallyGuesses(position.size, guesses);
    const scoreOf = (column: number): number =>
      table.replies.reduce(
        (sum, _, reply) => sum + weighByEntropy(table.counts(reply)[column]!),
        0,
      );
    return guesses
      .map((guess, column) => ({ guess, score: scoreOf(column) }))
      .sort((a, b) => a.score - b.score)
      .map(({ guess }) => table.codes[guess]!);
  }

  fork(path: readonly Clue[], guess: Code): Fork {
    const { replies } = this.#table;
    const positions = [...this.#positionAt(path).split(this.#table.indexOf(guess))];
    const groups = positions.map(([reply, { size }]) => ({
      reply: replies[reply]!,
      secrets: size,
    }));
    return { guess, groups };
  }

  run({ path, challenger }: Task): Outcome {
    const position = this.#positionAt(path);
    const guessesLeft = this.#guessesLeftAt(path);
    if (challenger) {
      const guess = this.#table.indexOf(challenger.guess);
      const total = this.#search.totalAfter(position, guess, guessesLeft, challenger.limit);
      return total < challenger.limit ? { plan: this.#plan(position, guessesLeft, guess) } : {};
    }
    const { total } = this.#search.solve(position, guessesLeft);
    return total < IMPOSSIBLE ? { plan: this.#plan(position, guessesLeft) } : {};
  }

  /** The search keeps no trees; following its best guesses again is quick, thanks to its cache. */
  #plan(start: Position, cap: number, opening = this.#choose(start, cap)): Plan {
    const { codes, replies } = this.#table;
    // A guess that cannot win has at least two branches.
    const nodes = new Uint8Array(2 * start.size * NODE_BYTES);
    const distribution: number[] = [];
    let end = 0;
    const add = (position: Position, turn: number, guess: number, reply: Reply): void => {
      if (position.size >= SECRETS_PER_TICK) this.#tick?.();
      const positions = position.size > 1 ? position.split(guess) : undefined;
      const canWin = positions?.delete(replies.length - 1) ?? true;
      writeNode(nodes, end, {
        guess: codes[guess]!,
        reply,
        branches: positions?.size ?? 0,
        canWin,
      });
      end += NODE_BYTES;
      distribution[turn] = (distribution[turn] ?? 0) + Number(canWin);
      const guessesLeft = cap === UNCAPPED ? UNCAPPED : cap - turn - 1;
      positions?.forEach((next, index) => {
        add(next, turn + 1, this.#choose(next, guessesLeft), replies[index]!);
      });
    };
    add(start, 0, opening, NO_REPLY);
    return { tree: nodes.subarray(0, end), distribution };
  }

  #choose(position: Position, guessesLeft: number): number {
    if (position.size <= 2) return position.candidates[0]!;
    return this.#search.solve(position, guessesLeft).guess;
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
