import { fail, type Seat } from '@parlour/engine';
import type { Failure } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { Limits } from './limits.ts';
import type { Position } from './position.ts';

/** Until a record is this full, nobody's share is counted against them. */
const AMPLE = 0.5;
/** However large the crowd, a share is at least this much of the record. */
const LEAST_SHARE = 1 / 500;

/** How much of a room's record each guest has used, so that one cannot leave the others no claims. */
export class Shares {
  readonly #limits: Limits;
  readonly #used = new Map<Seat, number>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  count(seat: Seat, move: string): void {
    const { movesPerRoom, recordCharacters } = this.#limits;
    const part = Math.max(1 / movesPerRoom, move.length / recordCharacters);
    this.#used.set(seat, (this.#used.get(seat) ?? 0) + part);
  }

  check(seat: Seat, { fullness, counts }: Position): Failure | undefined {
    const share = Math.max(1 / counts.players, LEAST_SHARE);
    return fullness > AMPLE && (this.#used.get(seat) ?? 0) > share
      ? fail('full', phrase('server.share-used'))
      : undefined;
  }
}
