// A night that began on this device and goes on in a room. Its copy here is put out of play.
import {
  fail,
  fieldsOf,
  formatRecord,
  ok,
  parseRecord,
  type GameRecord,
  type Result,
  type Session,
  type Snapshot,
  type Store,
} from '@parlour/engine';
import {
  importNight,
  nightGame,
  nightMove,
  type NightConfig,
  type NightView,
  type StoredNight,
} from '@parlour/engine/internal/night';
import {
  continues,
  readJson,
  readShelf,
  reasonOf,
  saveKey,
  withVersion,
} from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { createRoomFrom, type Access, type Server } from './api.ts';
import { formatSeat, newSeat, seatKey } from './saved-seat.ts';

export interface MovedNight extends StoredNight {
  /** Where it went on. `Seats.find` gives the host's seat there. */
  readonly room: Access;
}

const VERSION = 1;
/** Each try that fails is a move that was made while the room was being opened. */
const TRIES = 3;

/**
 * Opens a room in which a night goes on, and keeps the host's seat, which `Seats.take` then gives.
 * From then the night refuses moves on this device. If it fails, the night is as it was.
 */
export async function moveNightToRoom(
  server: Server,
  store: Store,
  night: Session<NightConfig, NightView>,
): Promise<Result<Access>> {
  try {
    for (let tries = 0; tries < TRIES; tries++) {
      await night.refresh();
      const snapshot = night.snapshot();
      // Another window, or a second press, has done it already.
      const earlier = await roomOf(store, snapshot.record.id);
      if (earlier) return ok({ ...server, ...earlier });
      const room = await createRoomFrom(server, 'bingo', recordForRoom(snapshot));
      if (!room.ok || (await putAway(store, snapshot.record, room.value))) return room;
    }
    return fail('moved-on', phrase('screen.room.moving.busy'));
  } catch (error) {
    return fail('unsaved', phrase('screen.room.moving.unsaved', { cause: reasonOf(error) }));
  }
}

/** The nights that went on in rooms, newest first. One whose room's file is here is dropped. */
export async function listMovedNights(store: Store): Promise<MovedNight[]> {
  const nights: MovedNight[] = [];
  for (const night of (await readShelf(nightGame, store, 'moved')).games) {
    const { id } = night.record;
    const room = await roomOf(store, id);
    if (await isSuperseded(store, night.record)) await forget(store, id);
    else if (room) nights.unshift({ ...night, room });
  }
  return nights;
}

/**
 * Puts a moved night back in play as it was when its room opened, for when the server is lost. It
 * gives the id to reopen it by. The balls that the room called come again, in the same order.
 */
export async function takeNightBack(store: Store, id: string): Promise<Result<string>> {
  const text = await store.load(saveKey(nightGame, 'moved', id));
  const taken = text === undefined ? ok(id) : await importNight(store, text);
  if (taken.ok) await forget(store, id);
  return taken;
}

/** Once guests join, a night that has never mentioned paper cards is taken to have none. */
function recordForRoom({ record, view }: Snapshot<NightConfig, NightView>): GameRecord {
  const current = withVersion(record, nightGame.version);
  const isPaperKnown = view.paperCards !== undefined || view.host!.hasGivenSeries;
  const paper = isPaperKnown ? [] : [{ by: 0, text: nightMove('series', view.series) }];
  // A room keeps no times, and they would be half of the request.
  const moves = current.moves.map((move) => ({ ...move, at: undefined }));
  return { ...current, moves: [...moves, ...paper] };
}

/** Returns false, and leaves the night in play, if it has had a move that the room lacks. */
async function putAway(store: Store, sent: GameRecord, room: Access): Promise<boolean> {
  const [playing, moved] = [
    saveKey(nightGame, 'playing', sent.id),
    saveKey(nightGame, 'moved', sent.id),
  ];
  const { origin, code, token } = room;
  const seat = formatSeat(newSeat(token!));
  let isPutAway = false;
  try {
    await put(store, seatKey(room), seat);
    await put(store, noteKey(sent.id), `${JSON.stringify({ version: VERSION, origin, code })}\n`);
    // No window can save over it once it has moved, so what is read next is final.
    await store.move(playing, moved);
    const held = parseRecord(nightGame, (await store.load(moved)) ?? formatRecord(sent));
    if (!held.ok || !continues(sent, held.value.record)) return false;
    await put(store, moved, formatRecord(sent));
    return (isPutAway = true);
  } finally {
    if (!isPutAway) {
      await store.move(moved, playing);
      await store.remove?.(seatKey(room), seat);
    }
  }
}

async function roomOf(store: Store, id: string): Promise<Access | undefined> {
  if ((await store.load(saveKey(nightGame, 'moved', id))) === undefined) return undefined;
  const { origin, code } = fieldsOf(readJson((await store.load(noteKey(id))) ?? ''));
  return typeof origin === 'string' && typeof code === 'string' ? { origin, code } : undefined;
}

/** Whether the closed room's file is here, with every move of the copy. */
async function isSuperseded(store: Store, { id, moves }: GameRecord): Promise<boolean> {
  const text = await store.load(saveKey(nightGame, 'finished', id));
  const closed = parseRecord(nightGame, text ?? '');
  return closed.ok && moves.every(({ text }, at) => closed.value.record.moves[at]?.text === text);
}

async function forget(store: Store, id: string): Promise<void> {
  for (const key of [saveKey(nightGame, 'moved', id), noteKey(id)]) {
    const text = await store.load(key);
    if (text !== undefined) await store.remove?.(key, text);
  }
}

async function put(store: Store, key: string, text: string): Promise<void> {
  for (let held; (held = await store.load(key)) !== text;) await store.swap(key, held, text);
}

function noteKey(id: string): string {
  return `${nightGame.id}/rooms/${id}`;
}
