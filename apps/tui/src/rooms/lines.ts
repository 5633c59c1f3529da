import { ProblemError, unwrap } from '@parlour/engine';
import type { Connection } from '@parlour/client/internal/rooms';
import { readLines, readTyped } from '../cli/input.ts';
import { print, tell } from '../cli/output.ts';
import { guestTalk } from './bingo/talk.ts';
import { takeChair, type AnyChair } from './chair.ts';
import { matchTalk } from './duel/talk.ts';

/** One game's side of line mode. */
export interface Talk {
  /** What can be typed, as sentences. */
  readonly help: string;
  /** Prints what has changed since it was last called, or at first how things stand. */
  readonly narrate: () => void;
  /** Acts on a line, in lower case. It throws a refusal as a `ProblemError`. */
  readonly obey: (word: string, rest: string[]) => Promise<unknown>;
  /** Whether the next line may be a secret. */
  readonly isHidden?: () => boolean;
}

type Read = (isHidden?: boolean) => Promise<string | undefined>;

const NAME_PROBLEMS = ['no-name', 'too-long', 'not-printable'];

/** Plays in lines until the game or the input ends. Given a link, it first asks for a name. */
export async function playInLines(place: AnyChair | string): Promise<void> {
  const piped = readLines();
  const read: Read = async (isHidden = false) =>
    process.stdin.isTTY ? readTyped(() => {}, isHidden) : (await piped.next()).value;
  try {
    const chair = typeof place === 'string' ? await askName(place, read) : place;
    if (chair) await converse(chair, read);
    else print('No name was given, so no seat was taken.');
  } finally {
    // The game may end in the middle of a read, which would keep the program waiting.
    process.stdin.destroy();
  }
}

async function askName(link: string, read: Read): Promise<AnyChair | undefined> {
  for (;;) {
    print('What is your name?');
    const name = await read();
    if (name === undefined) return undefined;
    const taken = await takeChair(link, name);
    if (taken.ok || !NAME_PROBLEMS.includes(taken.problem.code)) return unwrap(taken);
    tell(taken.problem.message);
  }
}

async function converse(chair: AnyChair, read: Read): Promise<void> {
  const { warning } = chair;
  const talk = chair.game === 'bingo' ? guestTalk(chair) : matchTalk(chair);
  if (warning) tell(warning);
  if (process.stdin.isTTY) tell(talk.help);
  if (chair.isOver) talk.narrate();
  else await follow(chair, talk, read);
  if (chair.farewell) print(chair.farewell);
}

async function follow(chair: AnyChair, talk: Talk, read: Read): Promise<void> {
  const { table } = chair;
  // Reading starts first, so that a secret is already hidden by the time it is asked for.
  const obeyed = obeyLines(talk, read);
  talk.narrate();
  const ending = new Promise<void>((resolve) => {
    let before: Connection = table.snapshot().connection;
    table.subscribe(() => {
      const { connection, notices } = table.snapshot();
      if (connection !== before) for (const { message } of notices) tell(message);
      if (connection === 'live' && before === 'lost') tell('The connection is back.');
      before = connection;
      talk.narrate();
      if (chair.isOver) resolve();
    });
  });
  table.connect();
  await Promise.race([ending, obeyed]).finally(() => table.disconnect());
}

async function obeyLines(talk: Talk, read: Read): Promise<void> {
  for (let line; (line = await read(talk.isHidden?.())) !== undefined;) {
    const [word = '', ...rest] = line.trim().toLowerCase().split(/\s+/);
    if (word === 'quit') return;
    try {
      if (word === 'help') print(talk.help);
      else if (word !== '') await talk.obey(word, rest);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      tell(error.message);
    }
  }
}
