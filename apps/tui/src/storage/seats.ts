import { statSync } from 'node:fs';
import {
  joinLink,
  parseJoinLink,
  parseServer,
  passIn,
  RoomSeat,
  seatKey,
  Seats,
  type RoomClient,
} from '@parlour/client/internal/rooms';
import { ok, unwrap, type Result } from '@parlour/engine';
import type { RoomGameName } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { dataFolder } from './data-folder.ts';
import { platform } from './platform.ts';

export const seats = new Seats(platform.store);

/** A person is shown that a move waits, and can give it up. A script has to be told in the end. */
export function patient<Server extends { origin: string }>(server: Server): Server {
  return process.stdin.isTTY ? { ...server, patienceMs: Infinity } : server;
}

/**
 * The seat of a link's pass, or else this device's in its room. If it has none, or was removed,
 * `name` gets it a new one.
 */
async function takeSeat(link: string, name?: string): Promise<Result<RoomSeat>> {
  const room = parseJoinLink(link);
  if (!room.ok) return room;
  const [place, linked] = [patient(room.value), passIn(link)];
  return linked ? seats.redeem(place, linked.pass) : seats.take(place, name);
}

/** As {@link takeSeat}, but a person who finds a duel's seats taken gets the room, to watch it. */
export async function enter(link: string, name?: string): Promise<Result<RoomSeat | RoomClient>> {
  const taken = await takeSeat(link, name);
  if (taken.ok || taken.problem.code !== 'full' || !process.stdin.isTTY) return taken;
  const found = await seats.find(unwrap(parseJoinLink(link)));
  return found.ok && found.value.room.game === 'duel' ? ok(found.value.room) : taken;
}

/** Whether a seat hosts a Bingo night or helps at one, and so has a desk in place of cards. */
export function hasDesk(seat: RoomSeat | RoomClient | undefined): boolean {
  if (!(seat instanceof RoomSeat && seat.room.isGame('bingo'))) return false;
  const { host, helper } = seat.room.snapshot().view;
  return (host ?? helper) !== undefined;
}

/** Reads a room's link, or else a server's address. */
export function parseRoomOrServer(text: string): Result<{ origin: string; code?: string }> {
  return /\/rooms?\//.test(text) ? parseJoinLink(text) : parseServer(text);
}

/** Opens a room on the server at `address`, and takes its first seat. */
export async function openRoom(
  address: string,
  game: RoomGameName,
  config: object,
): Promise<Result<RoomSeat>> {
  const server = parseServer(address);
  const access = server.ok ? await seats.create(patient(server.value), game, config) : server;
  return access.ok ? seats.take(access.value) : access;
}

/** Whether a name is all that was missing. The server tells of a locked or full room first. */
export function needsName(taken: Result<unknown>): boolean {
  return !taken.ok && taken.problem.code === 'no-name';
}

export function unsavedWarning(seat: RoomSeat): string | undefined {
  if (seat.snapshot().isSaved) return undefined;
  return t('terminal.room.seat-unsaved', { folder: dataFolder() });
}

/** How to come back, while there is something to come back to. */
export function farewellOf(seat: RoomSeat): string | undefined {
  const { access, isRemoved, hasFreeSeat } = seat.room;
  const command = `parlour join ${joinLink(access.origin, access.code)}`;
  if (isRemoved && hasFreeSeat) return t('terminal.room.join-again', { command, flag: '--name' });
  if (seat.isFinished || !seat.snapshot().isSaved) return undefined;
  return t('terminal.room.seat-kept', { command });
}

/** A room that has expired counts as a wrong code, so only a few may be asked about. */
const MOST_RECENT = 8;

/** The codes of the rooms on a server in which this machine took a seat last, latest first. */
export async function recentCodes(origin: string): Promise<string[]> {
  const { store } = platform;
  const timeOf = (code: string): number =>
    statSync(store.locate(seatKey({ origin, code }))).mtimeMs;
  return (await store.list('rooms').catch(() => []))
    .map(({ key }) => ({ key, code: key.split(/[/-]/)[1]! }))
    .flatMap(({ key, code }) => (key === seatKey({ origin, code }) ? code : []))
    .sort((one, other) => timeOf(other) - timeOf(one))
    .slice(0, MOST_RECENT);
}
