import { RoomSeat, type RoomClient } from '@parlour/client/internal/rooms';
import { ProblemError, unwrap } from '@parlour/engine';
import type { MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { readLines, readTyped } from '../cli/input.ts';
import { print, tell } from '../cli/output.ts';
import { enter, farewellOf, unsavedWarning } from '../storage/seats.ts';
import { DeliveryReport } from './delivery.ts';
import { watchLines } from './duel/lines.ts';
import { screensOf } from './games.ts';
import { plainLines, type LineMode } from './line-mode.ts';

type Read = (isHidden?: boolean) => Promise<string | undefined>;

/** A seat, or else a room to watch. */
type Place = RoomSeat | RoomClient;

const NAME_PROBLEMS = ['no-name', 'too-long', 'not-printable'];

/** Plays in lines until the game or the input ends. Given a link, it first asks for a name. */
export async function playInLines(place: Place | string): Promise<void> {
  const piped = readLines();
  const read: Read = async (isHidden = false) =>
    process.stdin.isTTY ? readTyped(() => {}, isHidden) : (await piped.next()).value;
  try {
    const seat = typeof place === 'string' ? await askName(place, read) : place;
    if (seat instanceof RoomSeat) await playSeat(seat, read);
    else if (seat) await follow(seat, watchLines(seat as RoomClient<MatchView>), read);
    else print(t('terminal.room.no-name'));
  } finally {
    // The game may end in the middle of a read, which would keep the program waiting.
    process.stdin.destroy();
  }
}

async function askName(link: string, read: Read): Promise<Place | undefined> {
  for (;;) {
    print(t('terminal.room.ask-name'));
    const name = await read();
    if (name === undefined) return undefined;
    const taken = await enter(link, name);
    if (taken.ok || !NAME_PROBLEMS.includes(taken.problem.code)) return unwrap(taken);
    tell(say(taken.problem));
  }
}

async function playSeat(seat: RoomSeat, read: Read): Promise<void> {
  const warning = unsavedWarning(seat);
  const mode = (screensOf(seat).lines ?? plainLines)(seat);
  if (warning) tell(warning);
  if (process.stdin.isTTY) tell(mode.help);
  await follow(seat.room, mode, read);
  const farewell = farewellOf(seat);
  if (farewell) print(farewell);
}

async function follow(room: RoomClient, mode: LineMode, read: Read): Promise<void> {
  if (room.isFinished) return mode.narrate();
  const delivery = new DeliveryReport(room);
  // Reading starts first, so that a secret is already hidden by the time it is asked for.
  const obeyed = runLines(mode, read, delivery);
  mode.narrate();
  const ending = new Promise<void>((resolve) => {
    room.subscribe(() => {
      mode.narrate();
      if (room.isFinished) resolve();
    });
  });
  room.connect();
  await Promise.race([ending, obeyed]).finally(() => room.disconnect());
}

async function runLines(mode: LineMode, read: Read, delivery: DeliveryReport): Promise<void> {
  for (let line; !delivery.hasFailed && (line = await read(mode.isHidden?.())) !== undefined;) {
    const [first = '', ...rest] = line.trim().toLowerCase().split(/\s+/);
    const word = (await mode.commandOf?.(first, rest)) ?? first;
    if (word === 'quit') return;
    delivery.beginLine();
    try {
      if (word === 'help') print(mode.help);
      else if (word !== '') await mode.runLine(word, rest);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      if (!delivery.hasTold(error)) tell(say(error));
    }
  }
}
