import type { Connection, RoomSeat } from '@parlour/client/internal/rooms';
import { ProblemError, unwrap } from '@parlour/engine';
import { readLines, readTyped } from '../cli/input.ts';
import { print, tell } from '../cli/output.ts';
import { farewellOf, takeSeat, unsavedWarning } from '../storage/seats.ts';
import { screensOf } from './games.ts';
import { plainLines, type LineMode } from './line-mode.ts';

type Read = (isHidden?: boolean) => Promise<string | undefined>;

const NAME_PROBLEMS = ['no-name', 'too-long', 'not-printable'];

/** Plays in lines until the game or the input ends. Given a link, it first asks for a name. */
export async function playInLines(place: RoomSeat | string): Promise<void> {
  const piped = readLines();
  const read: Read = async (isHidden = false) =>
    process.stdin.isTTY ? readTyped(() => {}, isHidden) : (await piped.next()).value;
  try {
    const seat = typeof place === 'string' ? await askName(place, read) : place;
    if (seat) await playSeat(seat, read);
    else print('No name was given, so no seat was taken.');
  } finally {
    // The game may end in the middle of a read, which would keep the program waiting.
    process.stdin.destroy();
  }
}

async function askName(link: string, read: Read): Promise<RoomSeat | undefined> {
  for (;;) {
    print('What is your name?');
    const name = await read();
    if (name === undefined) return undefined;
    const taken = await takeSeat(link, name);
    if (taken.ok || !NAME_PROBLEMS.includes(taken.problem.code)) return unwrap(taken);
    tell(taken.problem.message);
  }
}

async function playSeat(seat: RoomSeat, read: Read): Promise<void> {
  const warning = unsavedWarning(seat);
  const mode = (screensOf(seat).lines ?? plainLines)(seat);
  if (warning) tell(warning);
  if (process.stdin.isTTY) tell(mode.help);
  if (seat.isFinished) mode.narrate();
  else await follow(seat, mode, read);
  const farewell = farewellOf(seat);
  if (farewell) print(farewell);
}

async function follow(seat: RoomSeat, mode: LineMode, read: Read): Promise<void> {
  // Reading starts first, so that a secret is already hidden by the time it is asked for.
  const obeyed = runLines(mode, read);
  mode.narrate();
  const ending = new Promise<void>((resolve) => {
    let before: Connection = seat.snapshot().connection;
    seat.room.subscribe(() => {
      const { connection, notices } = seat.snapshot();
      if (connection !== before) for (const { message } of notices) tell(message);
      if (connection === 'live' && before === 'lost') tell('The connection is back.');
      before = connection;
      mode.narrate();
      if (seat.isFinished) resolve();
    });
  });
  seat.room.connect();
  await Promise.race([ending, obeyed]).finally(() => seat.room.disconnect());
}

async function runLines(mode: LineMode, read: Read): Promise<void> {
  for (let line; (line = await read(mode.isHidden?.())) !== undefined;) {
    const [word = '', ...rest] = line.trim().toLowerCase().split(/\s+/);
    if (word === 'quit') return;
    try {
      if (word === 'help') print(mode.help);
      else if (word !== '') await mode.runLine(word, rest);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      tell(error.message);
    }
  }
}
