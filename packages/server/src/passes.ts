import { fail, ok, type Result, type Seat } from '@parlour/engine';
import {
  describeMoved,
  parsePass,
  PASS_LENGTH,
  SEAT_MOVED,
  type PassKind,
} from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import type { HandoverRow, PassRow, RoomRow } from './database/schema.ts';
import type { RoomContext } from './room.ts';
import { hashToken, tokenFor } from './tokens.ts';

/** Whoever has one token of a seat. */
export interface Holder {
  readonly seat: Seat;
  /** That of the hand-over which gave the token, or 0 for a seat's first. */
  readonly turn: number;
  /** Whether it is a player's, from a join. */
  readonly hasJoined?: boolean;
}

/**
 * The seats of one room that change hands: the host's, and those that the host gives out. Each
 * answer rests on a fresh look at the hand-overs, or on a write that checks them, so one in any
 * process holds at once in all.
 */
export class Passes {
  readonly #code: string;
  readonly #context: RoomContext;
  readonly #takesPass: (seat: Seat) => boolean;
  /** Everyone who has ever had such a seat, by their token's hash. */
  readonly #holders: Map<string, Holder>;
  /** The hand-overs, by their pass's hash. */
  readonly #used = new Map<string, HandoverRow>();
  /** The turn of each seat's latest hand-over. */
  readonly #turns = new Map<Seat, number>();
  readonly #watchers = new Map<() => void, Holder>();

  constructor(room: RoomRow, context: RoomContext, takesPass: (seat: Seat) => boolean) {
    this.#code = room.code;
    this.#context = context;
    this.#takesPass = takesPass;
    this.#holders = new Map([[room.host_token_hash, { seat: 0, turn: 0 }]]);
  }

  /** How many hand-overs this process has heard of. */
  get turn(): number {
    return this.#used.size;
  }

  /** Who has a token, as of the last {@link catchUp}. */
  holderOf(tokenHash: string): Holder | undefined {
    return this.#holders.get(tokenHash);
  }

  /** Refuses a holder whose seat has since gone to another. */
  check(holder: Holder): Result<Holder> {
    return this.#hasMovedSince(holder) ? fail(SEAT_MOVED, describeMoved(holder.seat)) : ok(holder);
  }

  /** Makes a pass, in place of the seat's unused one of that kind. */
  async issue(host: Holder, seat: Seat, kind: PassKind): Promise<Result<string>> {
    const { database, limits } = this.#context;
    if (kind === 'recovery' && seat !== 0)
      return fail('bad-request', phrase('server.pass.recovery-is-hosts'));
    if (!this.#takesPass(seat)) return fail('no-such-seat', phrase('server.pass.no-seat'));
    const pass = freshSeed(PASS_LENGTH).toUpperCase();
    for (;;) {
      const { turn } = this;
      const held = this.check(host);
      if (!held.ok) return held;
      if (turn >= limits.handoversPerRoom)
        return fail('full', phrase('server.pass.too-many', { most: limits.handoversPerRoom }));
      const row = { room: this.#code, seat, kind, pass_hash: this.#hash(pass), turn };
      if (await database.putPass(row)) return ok(pass);
      await this.catchUp();
    }
  }

  /** Spends a pass on a new token for its seat. The id that spent it gets that token again. */
  async redeem(written: string, id?: string): Promise<Result<{ token: string; seat: Seat }>> {
    const { database } = this.#context;
    const pass = parsePass(written);
    if (!pass.ok) return pass;
    const token = tokenFor(pass.value, id);
    const hashes = { pass_hash: this.#hash(pass.value), token_hash: hashToken(token) };
    for (;;) {
      const issued = await database.findPass(this.#code, hashes.pass_hash);
      await this.catchUp();
      const used = this.#used.get(hashes.pass_hash);
      if (used) {
        const isOwn = used.token_hash === hashes.token_hash && !this.#hasMovedSince(used);
        return isOwn
          ? ok({ token, seat: used.seat })
          : fail('pass-used', phrase('server.pass.used'));
      }
      if (!issued) return fail('bad-pass', phrase('server.pass.unknown'));
      if (this.#hasEnded(issued)) return fail('pass-ended', phrase('server.pass.ended'));
      await database.addHandover({ ...issued, ...hashes, turn: this.#used.size + 1 });
    }
  }

  /** Calls `onMoved` if a holder's seat goes to another, unless the returned function is called first. */
  watch(holder: Holder, onMoved: () => void): () => void {
    if (!holder.hasJoined) this.#watchers.set(onMoved, holder);
    return () => this.#watchers.delete(onMoved);
  }

  /** Looks for other processes' hand-overs, if anyone is waiting to hear of one. */
  async tellWatchers(): Promise<void> {
    if (this.#watchers.size > 0) await this.catchUp();
  }

  async catchUp(): Promise<void> {
    for (const row of await this.#context.database.handoversAfter(this.#code, this.#used.size)) {
      // Another request may have read it in the meantime.
      if (row.turn <= this.#used.size) continue;
      this.#used.set(row.pass_hash, row);
      this.#holders.set(row.token_hash, { seat: row.seat, turn: row.turn });
      this.#turns.set(row.seat, row.turn);
    }
    for (const [onMoved, holder] of this.#watchers) if (this.#hasMovedSince(holder)) onMoved();
  }

  #hasMovedSince({ seat, turn }: Holder): boolean {
    return (this.#turns.get(seat) ?? 0) > turn;
  }

  #hasEnded(pass: PassRow): boolean {
    return !this.#takesPass(pass.seat) || (pass.kind === 'link' && this.#hasMovedSince(pass));
  }

  /** With the code, one search of a stolen database cannot try every room's passes at once. */
  #hash(pass: string): string {
    return hashToken(`${this.#code} ${pass}`);
  }
}
