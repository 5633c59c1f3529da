import { fail, ok, unwrap, type Result } from '@parlour/engine';
import type { Failure } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { MoveRow } from './database/schema.ts';
import { inGroups } from './groups.ts';
import type { Holder, Passes } from './passes.ts';
import type { Position } from './position.ts';
import type { RoomContext } from './room.ts';

/** Why this server does not play a room whose game, settings or moves it does not know. */
export const NEWER_ROOM: Failure = fail('newer', phrase('server.newer-room'));

/** A move that somebody asks for. */
export interface Proposal {
  readonly move: Pick<MoveRow, 'text' | 'move_id' | 'token_hash'>;
  /** Without one, it is a join, and takes the next seat. */
  readonly holder?: Holder;
  /** Why it may not be made in a position, apart from the game's rules. */
  refusal(position: Position): Failure | undefined;
}

interface Parts {
  readonly code: string;
  /** That of the game, as this server plays it. */
  readonly version: number;
  readonly passes: Passes;
  readonly context: RoomContext;
  /** Hears of each move once it is stored, and the position has changed. */
  readonly onMove: (row: MoveRow) => void;
}

type Answer = Result<number> | Promise<never>;
type Step = readonly [row: MoveRow, position: Position];

/**
 * One room's moves, kept in step with the database. A move is stored first, and only then applied,
 * sent to listeners and acknowledged. Those that arrive together are stored together.
 */
export class History {
  /** Makes a move, and gives its place. One that has been made already gives its first place. */
  readonly commit = inGroups<Proposal, Result<number>>((group) => this.#commit(group));
  readonly #parts: Parts;
  /** The moves' places, by what a retry would repeat. */
  readonly #places = new Map<string, number>();
  #position: Position;
  #isNewer = false;
  #lastRead: Promise<unknown> = Promise.resolve();
  #nextRead: Promise<void> | undefined;

  constructor(first: Position, parts: Parts) {
    this.#position = first;
    this.#parts = parts;
  }

  get position(): Position {
    return this.#position;
  }

  /** Whether another process has made a move under a version that this one does not know. */
  get isNewer(): boolean {
    return this.#isNewer;
  }

  /**
   * Applies the moves that other processes have stored by now. All who ask during one read share
   * the next, or a hall that reconnects after a restart would read the whole history once a phone.
   */
  catchUp(): Promise<void> {
    if (!this.#nextRead) {
      this.#nextRead = this.#lastRead.then(() => this.#read());
      this.#lastRead = this.#nextRead.catch(() => undefined);
    }
    return this.#nextRead;
  }

  async #read(): Promise<void> {
    this.#nextRead = undefined;
    const { code, version, context } = this.#parts;
    for (const row of await context.database.movesAfter(code, this.#position.seq)) {
      if (row.seq <= this.#position.seq) continue;
      this.#isNewer = row.version > version;
      if (this.#isNewer) return;
      this.#advance([row, unwrap(this.#position.after(row))]);
    }
  }

  /**
   * Nothing is read first: a write that succeeds proves that the room was as this process knew it.
   * If it fails, or there is nothing to write, the answers wait for a read.
   */
  async #commit(group: readonly Proposal[]): Promise<Answer[]> {
    const { passes, context } = this.#parts;
    const mayChangeHands = group.some(({ holder }) => holder && !holder.hasJoined);
    for (let hasRead = false; !this.#isNewer; hasRead = true) {
      const [position, { turn }] = [this.#position, passes];
      const { answers, steps } = this.#judge(group);
      const rows = steps.map(([row]) => row);
      const isWrite = rows.length > 0;
      if (isWrite ? await context.database.addMoves({ rows, turn }) : hasRead) {
        for (const step of steps) this.#advance(step);
        return answers;
      }
      await Promise.all([this.catchUp(), (isWrite || mayChangeHands) && passes.catchUp()]);
      const isSame = position === this.#position && turn === passes.turn && !this.#isNewer;
      if (!isWrite && isSame) return answers;
    }
    return group.map(() => NEWER_ROOM);
  }

  /** Judges each proposal as if those before it had been stored. */
  #judge(group: readonly Proposal[]): { answers: Answer[]; steps: Step[] } {
    const { code: room, version, passes, context } = this.#parts;
    const made_at = context.now().toISOString();
    const places = new Map<string, number>();
    const steps: Step[] = [];

    const judge = (proposal: Proposal): Result<number> => {
      const { move, holder } = proposal;
      const held = holder && passes.check(holder);
      if (held && !held.ok) return held;
      const position = steps.at(-1)?.[1] ?? this.#position;
      const { seat, turn } = holder ?? { seat: position.counts.players + 1, turn: 0 };
      const row = { ...move, room, seq: position.seq + 1, seat, turn, version, made_at };
      const key = keyOf(row);
      const earlier = this.#places.get(key) ?? places.get(key);
      if (earlier !== undefined) return ok(earlier);
      const next = proposal.refusal(position) ?? position.afterNew(row);
      if (!next.ok) return next;
      steps.push([row, next.value]);
      places.set(key, row.seq);
      return ok(row.seq);
    };
    return { answers: group.map((proposal) => isolated(() => judge(proposal))), steps };
  }

  /** A read may have brought the move while its write was still to be answered. */
  #advance([row, position]: Step): void {
    if (row.seq <= this.#position.seq) return;
    this.#position = position;
    // The moves of a record that opened the room have neither.
    if (row.move_id ?? row.token_hash) this.#places.set(keyOf(row), row.seq);
    this.#parts.onMove(row);
  }
}

function keyOf({ seat, move_id, token_hash }: MoveRow): string {
  return token_hash ?? `${seat} ${move_id}`;
}

/** A fault in judging one move fails its own request, and not the rest of its group. */
function isolated(judge: () => Result<number>): Answer {
  try {
    return judge();
  } catch (error) {
    const fault = Promise.reject<never>(error instanceof Error ? error : new Error(String(error)));
    // The group may be judged again, and this answer dropped.
    fault.catch(() => undefined);
    return fault;
  }
}
