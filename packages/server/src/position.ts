import { fail, ok, playMove, type Result } from '@parlour/engine';
import type { OpaqueGame, RoomGame, RoomView } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { MoveRow } from './database/schema.ts';
import type { Limits } from './limits.ts';

/** What a room is played by. */
export interface Rules {
  readonly game: OpaqueGame<unknown, RoomView>;
  readonly registration: RoomGame;
  readonly limits: Limits;
}

interface Counts {
  readonly seq: number;
  /** How many have joined. */
  readonly players: number;
  /** The `seq` of the last move that its game says `movesOn`. */
  readonly movedOnAt: number;
  readonly characters: number;
  readonly bulkBytes: number;
}

/** The rest of a room's record is kept for calling, so that guests cannot stop a night by filling it. */
const GUESTS_SHARE = 0.9;

/** A room after some of its moves. It never changes, so moves can be judged before they are stored. */
export class Position {
  readonly state: unknown;
  readonly counts: Counts;
  readonly #rules: Rules;
  #audience: RoomView | undefined;

  private constructor(rules: Rules, state: unknown, counts: Counts) {
    this.#rules = rules;
    this.state = state;
    this.counts = counts;
  }

  /** Before the first move. `bulkBytes` is the size of the settings. */
  static first(rules: Rules, state: unknown, bulkBytes: number): Position {
    return new Position(rules, state, {
      seq: 0,
      players: 0,
      movedOnAt: 0,
      characters: 0,
      bulkBytes,
    });
  }

  get seq(): number {
    return this.counts.seq;
  }

  /** The audience's view, which is made once at most. */
  get audience(): RoomView {
    return (this.#audience ??= this.#rules.game.view(this.state, 'audience'));
  }

  /** What a move's `after` is compared with. */
  get progress(): number {
    return this.#rules.registration.progress?.(this.audience) ?? this.seq;
  }

  /** How much of the record's limit is used, from 0 to 1. */
  get fullness(): number {
    const { movesPerRoom, recordCharacters } = this.#rules.limits;
    return Math.max(this.seq / movesPerRoom, this.counts.characters / recordCharacters);
  }

  /** The position after a move, if the game allows it. */
  after({ seq, seat, text, version, token_hash }: MoveRow): Result<Position> {
    const { game, registration } = this.#rules;
    const state = playMove(game, this.state, text, seat, version);
    if (!state.ok) return state;
    const { players, movedOnAt, characters, bulkBytes } = this.counts;
    const { bulky } = registration;
    const isBulky = seat === 0 && bulky !== undefined && text.includes(`"${bulky}"`);
    return ok(
      new Position(this.#rules, state.value, {
        seq,
        players: players + (token_hash === null ? 0 : 1),
        movedOnAt: registration.movesOn?.(text) ? seq : movedOnAt,
        characters: characters + (isBulky ? 0 : text.length),
        bulkBytes: bulkBytes + (isBulky ? Buffer.byteLength(text) : 0),
      }),
    );
  }

  /** As {@link after}, for a new move, which must also fit within the limits. */
  afterNew(row: MoveRow): Result<Position> {
    const next = this.after(row);
    if (!next.ok) return next;
    const { game, limits } = this.#rules;
    const { players, bulkBytes } = next.value.counts;
    const isGuest = row.seat > 0 && row.seat <= players;
    if (isGuest && row.text.length > limits.guestMoveCharacters)
      return fail('too-long', phrase('server.move-too-long', { most: limits.guestMoveCharacters }));
    // Decks have a limit of their own, so that planning can never use up the room for calling.
    if (bulkBytes > this.counts.bulkBytes && bulkBytes > limits.bulkBytesPerRoom)
      return fail('full', phrase('server.decks-full', { size: limits.bulkBytesPerRoom / 2 ** 20 }));
    const isFull = next.value.fullness > (isGuest ? GUESTS_SHARE : 1);
    return isFull && !game.isOver(next.value.state)
      ? fail('full', phrase('server.moves-full'))
      : next;
  }
}
