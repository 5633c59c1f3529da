import { freshSeed, type Seed } from '@parlour/rng/seed';
import type { Code, Reply } from '../bulls-and-cows/score.ts';
import { playMove } from '../game.ts';
import { ok, unwrap, type Result } from '../result.ts';
import { nextSeed } from '../next-seed.ts';
import { optionsOf, seedOf } from './checked/arguments.ts';
import { rulesFrom } from './checked/bulls-arguments.ts';
import { bullsGame, type BullsState } from '../bulls-and-cows/game.ts';
import { guessMove } from '../bulls-and-cows/moves.ts';
import type { Rules, RuleSetName } from '../bulls-and-cows/rules.ts';

/** Options for {@link BullsAndCows}. */
export interface BullsAndCowsOptions {
  /** Makes every round repeatable. */
  readonly seed?: Seed | undefined;
  /** `classic` unless given. */
  readonly rules?: RuleSetName | Rules;
  /** The secret of the first round, in place of the seed's. */
  readonly secret?: Code | undefined;
}

/** Bulls and Cows as an object, ready for its first guess as soon as it is made. */
export class BullsAndCows {
  #seed: Seed;
  #state: BullsState;

  /** Throws if an option is unknown or impossible. */
  constructor(options: BullsAndCowsOptions = {}) {
    const {
      seed = freshSeed(),
      rules = 'classic',
      secret,
    } = optionsOf(options, ['seed', 'rules', 'secret']);
    const config = unwrap(bullsGame.parseConfig({ ...rulesFrom(rules), secret }));
    this.#seed = seedOf(seed);
    this.#state = bullsGame.start(config, this.#seed);
  }

  /** Starts a round with a new secret. A secret that nobody has guessed at yet is kept. */
  start(): void {
    if (this.#state.clues.length === 0) return;
    this.#seed = nextSeed(this.#seed);
    this.#state = bullsGame.start(this.#state.rules, this.#seed);
  }

  /** Makes a guess. A mistake comes back as a failure and costs no turn. */
  guess(text: string): Result<Reply> {
    const next = playMove(bullsGame, this.#state, guessMove(text ?? ''));
    if (!next.ok) return next;
    this.#state = next.value;
    return ok({ bulls: this.getBulls(), cows: this.getCows() });
  }

  /** The bulls of the round's latest guess, or 0 before the first. */
  getBulls(): number {
    return this.#state.clues.at(-1)?.bulls ?? 0;
  }

  /** The cows of the round's latest guess, or 0 before the first. */
  getCows(): number {
    return this.#state.clues.at(-1)?.cows ?? 0;
  }
}
