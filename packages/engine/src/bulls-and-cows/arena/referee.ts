import { phrase } from '@parlour/messages';
import { mustBe } from '../../input.ts';
import { fail, problemOf, type Problem, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { formatClue } from '../clues.ts';
import { parseGuess } from '../code.ts';
import { isWin, score, type Clue, type Code } from '../score.ts';
import { within } from './clock.ts';
import type { Entrant } from './entrants.ts';
import type { ArenaRequest } from './request.ts';

/** A game as it ended. Without a problem, its last clue is the win. */
export interface Played {
  readonly clues: readonly Clue[];
  readonly problem?: Problem;
}

/** Plays one entrant's games, and notices if it ever answers the same clues in two ways. */
export class Referee {
  hasVaried = false;
  readonly #request: ArenaRequest;
  readonly #entrant: Entrant;
  readonly #answers = new Map<string, Code>();

  constructor(request: ArenaRequest, entrant: Entrant) {
    this.#request = request;
    this.#entrant = entrant;
  }

  async play(secret: Code): Promise<Played> {
    const { guesses } = this.#request;
    const clues: Clue[] = [];
    while (clues.length < guesses) {
      const answer = await this.#ask(clues);
      if (!answer.ok) return { clues, problem: answer.problem };
      const guess = answer.value;
      if (!this.hasVaried) this.#compare(clues, guess);
      clues.push({ guess, ...score(secret, guess) });
      if (isWin(clues.at(-1)!)) return { clues };
    }
    return { clues, problem: problemOf('out-of-guesses', phrase('arena.unfound', { guesses })) };
  }

  async #ask(clues: readonly Clue[]): Promise<Result<Code>> {
    const { rules, timeout } = this.#request;
    // A function may do as it likes with its copy.
    const question = { rules: { ...rules }, clues: clues.map((clue) => ({ ...clue })) };
    const answer =
      (await within(timeout, this.#entrant.ask(question))) ??
      fail('timed-out', phrase('arena.timed-out', { seconds: timeout }));
    if (!answer.ok) {
      await this.#entrant.stop?.();
      return answer;
    }
    const given = answer.value;
    if (typeof given !== 'string') {
      return fail('illegal', mustBe(phrase('argument.the-guess'), phrase('input.text'), given));
    }
    const guess = parseGuess(rules, given);
    if (guess.ok) return guess;
    return fail('illegal', phrase('arena.illegal', { given: quoted(given), cause: guess.problem }));
  }

  #compare(clues: readonly Clue[], guess: Code): void {
    const position = clues.map(formatClue).join();
    if ((this.#answers.get(position) ?? guess) === guess) this.#answers.set(position, guess);
    else this.hasVaried = true;
  }
}
