import { fail, ok, type Result } from '@parlour/engine';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { quote, type RoomGameName } from '@parlour/engine/internal/shared';
import {
  createRoom,
  joinLink,
  joinRoom,
  loadPocket,
  newPocket,
  parseJoinLink,
  RoomTable,
  savePocket,
  type AnyRoomTable,
  type Pass,
  type Pocket,
} from '@parlour/client/internal/rooms';
import { dataFolder } from '../storage/data-folder.ts';
import { platform } from '../storage/platform.ts';

/** A chair at either game. `game` tells which. */
export type AnyChair = { [Name in RoomGameName]: Chair<Name> }[RoomGameName];

/** A seat in a room, with what this device keeps for it. */
export class Chair<Name extends RoomGameName> {
  readonly game: Name;
  readonly table: RoomTable<Name>;
  #pocket: Pocket;
  #isSaved: boolean;

  constructor(table: RoomTable<Name>, pocket: Pocket, isSaved: boolean) {
    this.game = table.game;
    this.table = table;
    this.#pocket = pocket;
    this.#isSaved = isSaved;
  }

  get pocket(): Pocket {
    return this.#pocket;
  }

  /** Says so while the seat would not survive a quit. */
  get warning(): string | undefined {
    if (this.#isSaved) return undefined;
    return `${dataFolder()} cannot be written, so quitting may lose your seat, marks and notes.`;
  }

  /** Whether nothing more can be played from this seat. */
  get isOver(): boolean {
    const { view, connection } = this.table.snapshot();
    return view.closed || connection === 'gone' || this.table.isRemoved;
  }

  /** How to come back, while there is something to come back to. */
  get farewell(): string | undefined {
    const { origin, code } = this.table.pass;
    const { view } = this.table.snapshot();
    const command = `parlour join ${joinLink(origin, code)}`;
    if (this.table.isRemoved && 'locked' in view && !view.locked && !view.closed)
      return `To join again with new cards: ${command} --name NAME`;
    return this.isOver || !this.#isSaved
      ? undefined
      : `Your seat is kept. To come back: ${command}`;
  }

  /** Changes the pocket and saves it. Make one call at a time. */
  async keep(change: Partial<Pocket>): Promise<void> {
    this.#pocket = { ...this.#pocket, ...change };
    this.#isSaved = await savePocket(platform.store, this.table.pass, this.#pocket);
  }
}

/** Takes this device's seat in a room back. If it has none, or was removed, `name` gets a new one. */
export async function takeChair(link: string, name: string = ''): Promise<Result<AnyChair>> {
  const room = parseJoinLink(link);
  if (!room.ok) return room;
  const pocket = await loadPocket(platform.store, room.value);
  const table = await RoomTable.open({ ...room.value, token: pocket?.token });
  // A token is bad if its room expired and another has the same code.
  if (!table.ok && table.problem.code !== 'bad-token') return table;
  if (pocket && table.ok && !(table.value.isRemoved && name !== ''))
    return ok(chairAt(table.value, pocket, true));
  return settle(await joinRoom(room.value, name));
}

/** Whether a name is all that was missing. The server tells of a locked or full room first. */
export function needsName(taken: Result<AnyChair>): boolean {
  return !taken.ok && taken.problem.code === 'no-name';
}

/** Opens a duel on a server, whose `http://` may be left out, and takes its first seat. */
export async function openDuelRoom(
  server: string,
  { length, symbols, repeats }: Rules,
  name: string | undefined,
): Promise<Result<AnyChair>> {
  const url = server.includes('://') ? server : `http://${server}`;
  if (!/^https?:/i.test(url) || !URL.canParse(url)) {
    const advice = 'one looks like http://HOST:3000';
    return fail('bad-link', `${quote(server)} is not a server's address; ${advice}.`);
  }
  const { origin } = new URL(url);
  return settle(await createRoom({ origin }, 'duel', { length, symbols, repeats, name }));
}

/** The token is saved before anything else can fail, since the server gives it only once. */
async function settle(pass: Result<Pass>): Promise<Result<AnyChair>> {
  if (!pass.ok) return pass;
  const pocket = newPocket(pass.value.token!);
  const isSaved = await savePocket(platform.store, pass.value, pocket);
  const table = await RoomTable.open(pass.value);
  return table.ok ? ok(chairAt(table.value, pocket, isSaved)) : table;
}

function chairAt(table: AnyRoomTable, pocket: Pocket, isSaved: boolean): AnyChair {
  return new Chair<RoomGameName>(table, pocket, isSaved) as AnyChair;
}
