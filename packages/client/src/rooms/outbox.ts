import { fail, type Result } from '@parlour/engine';
import { Observable } from '@parlour/engine/internal/shared';
import { phrase, type Phrase, type Words } from '@parlour/messages';
import pLimit from 'p-limit';
import { markAsNamed } from '../named-problems.ts';
import { UNREACHABLE } from './api.ts';

interface Presses {
  /** The moves that the server has yet to answer, oldest first. */
  readonly waiting: readonly string[];
  /** The moves that did not land, each with a sentence that names it. */
  readonly lost: readonly { readonly move: string; readonly why: Phrase }[];
}

type Send = (move: string, cancelled: AbortSignal) => Promise<Result<unknown>>;

/** A seat's moves on their way to the server. They land in the order they were made, or not at all. */
export class Outbox extends Observable<Presses> {
  readonly #send: Send;
  readonly #name: (move: string) => Words;
  readonly #queue = pLimit(1);
  #cancelling = new AbortController();

  constructor(send: Send, name: (move: string) => Words) {
    super({ waiting: [], lost: [] });
    this.#send = send;
    this.#name = name;
  }

  play(move: string): Promise<Result<unknown>> {
    const { signal } = this.#cancelling;
    this.update({ waiting: [...this.snapshot().waiting, move] });
    return this.#queue(() => this.#deliver(move, signal));
  }

  /** Gives up every move that is waiting. */
  cancel(): void {
    this.#cancelling.abort();
    this.#cancelling = new AbortController();
  }

  dismissLost(): void {
    this.update({ lost: [] });
  }

  async #deliver(move: string, cancelled: AbortSignal): Promise<Result<unknown>> {
    const name = this.#name(move);
    const isDropped = cancelled.aborted;
    const unsent = phrase('screen.room.press-unsent', { name });
    const answer = isDropped ? fail(UNREACHABLE, unsent) : await this.#send(move, cancelled);
    const [, ...waiting] = this.snapshot().waiting;
    const lost = [...this.snapshot().lost];
    const madeUp = lost.findIndex((press) => press.move === move);
    if (madeUp >= 0 && (answer.ok || answer.problem.code !== UNREACHABLE)) lost.splice(madeUp, 1);
    if (answer.ok) {
      this.update({ waiting, lost });
      return answer;
    }
    const { code } = answer.problem;
    const isUnanswered = code === UNREACHABLE;
    // What follows was meant for a game that had this move. After a mere typo, only an undo was.
    const isBuiltOn = isUnanswered || code === 'stale' || waiting.includes('undo');
    if (isBuiltOn && !cancelled.aborted) this.cancel();
    const named = isDropped
      ? unsent
      : isUnanswered
        ? phrase('screen.room.press-unanswered', { name })
        : phrase('screen.room.press-refused', { name, cause: answer.problem });
    // The screen shows a lone refusal itself, but would clear this one with the next answer.
    const isNamed = isUnanswered || waiting.length > 0;
    if (isNamed) lost.push({ move, why: named });
    this.update({ waiting, lost });
    const refusal = isUnanswered ? fail(code, named) : answer;
    return isNamed ? { ok: false, problem: markAsNamed(refusal.problem) } : refusal;
  }
}
