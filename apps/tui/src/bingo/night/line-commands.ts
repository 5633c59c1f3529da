import {
  describeLength,
  DRAW_QUESTION,
  PACE_SECONDS,
  type Desk,
} from '@parlour/client/internal/night';
import { parseWholeNumber, ProblemError, unwrap } from '@parlour/engine';
import {
  compareSeries,
  FORMATS,
  lengthOf,
  nameCard,
  parseSerial,
} from '@parlour/engine/internal/bingo';
import {
  countInPlay,
  isWaiting,
  nameWinner,
  nightMove,
  parseProgramme,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { quote } from '@parlour/engine/internal/shared';
import { prepareFile, type Consent } from '../../cli/output-file.ts';
import { print, tell } from '../../cli/output.ts';
import { NIGHT_FILE, WINNERS_FILE, type NightOutput } from './files.ts';
import { narrate } from './narrate.ts';
import { describeAllWinners, describeCloseness, describeLinks } from './words.ts';

type Lines = readonly string[];

/** A word of line mode. One without `run` is a move of the engine's, as it is typed. */
interface Word {
  readonly takes?: string;
  readonly does: string;
  /** Whether it judges or reports the night, and so must first load what another window has saved. */
  readonly reads?: boolean;
  readonly inRoom?: boolean;
  readonly run?: (
    desk: Desk,
    rest: string,
    view: NightView,
    consent: Consent,
  ) => Lines | Promise<Lines>;
}

export const NO_NIGHT =
  'No night is open. A move such as call starts one, as does --new; --list shows the saved ones.';

const WORDS: Readonly<Record<string, Word>> = {
  call: { takes: '[BALL]', does: 'draw a ball, or enter one from a drum', run: call },
  undo: { does: 'take back the last call' },
  correct: { takes: '13 to 31', does: "put the right ball in place of a drum's call" },
  insert: { takes: '31 before 7', does: "add a drum's ball that was missed" },
  strike: { takes: 'BALL', does: "take out a drum's call that should not be there" },
  timer: { takes: '[SECONDS]', does: 'call by timer', run: startTimer },
  pause: { does: 'stop the timer', run: () => [] },
  words: { takes: 'TEXT', does: "mix in the audience's words, before the first ball" },
  check: {
    takes: 'SERIAL',
    does: 'judge a card, and award nothing',
    reads: true,
    run: async (desk, rest) => [(await check(desk, rest)).message],
  },
  claim: {
    takes: 'SERIAL [NAME]',
    does: 'award the prize to a card that has won',
    reads: true,
    run: claim,
  },
  award: { takes: '[NAME]', does: 'award it to a card from elsewhere' },
  withdraw: { takes: 'NUMBER', does: 'strike out a winner, as status numbers them' },
  show: { takes: '[SERIAL]', does: 'put a card on the projector, or take it off', reads: true },
  next: { does: "go on to the next prize, the game's end or the next game" },
  back: { does: 'reopen the prize before' },
  end: { does: 'end this game' },
  again: { does: 'play one more game like the last' },
  plan: { takes: '[GAME; GAME…]', does: 'list or replace the games not yet begun', run: replan },
  title: { takes: 'TEXT', does: 'rename the night' },
  'last-ball': { takes: 'on|off', does: 'set the last-ball rule of the games not yet begun' },
  cards: { takes: 'NUMBER', does: 'say how many cards are printed' },
  sell: { takes: 'SERIALS|all', does: 'add to the cards that are sold; no other can win' },
  unsell: { takes: 'SERIALS', does: 'take a sale back' },
  series: {
    takes: '[CODE]',
    does: 'show how card 1 begins, or correct the series code',
    reads: true,
    run: correctSeries,
  },
  status: { does: 'say how all stands', reads: true, run: (_, __, view) => describeStatus(view) },
  winners: {
    takes: '[FILE]',
    does: 'list the winners, or write them as CSV',
    reads: true,
    run: (desk, file, view, consent) =>
      file
        ? save(desk, WINNERS_FILE, file, consent)
        : orElse(describeAllWinners(view), 'No winner yet.'),
  },
  export: {
    takes: '[FILE]',
    does: "write the night's file",
    reads: true,
    run: (desk, file, view, consent) =>
      save(desk, NIGHT_FILE, file || NIGHT_FILE.nameFor(view), consent),
  },
  invite: { does: 'show the links for guests and the projector', inRoom: true },
  guests: { does: 'list the guests by seat', inRoom: true, run: (_, __, view) => listGuests(view) },
  admit: { takes: 'SEAT|all', does: 'let a guest who came late into this game', inRoom: true },
  remove: { takes: 'SEAT', does: 'take a guest out of play', inRoom: true },
  'cards-each': { takes: 'NUMBER', does: 'set the cards for each new guest', inRoom: true },
  lock: { does: 'let nobody else join', inRoom: true },
  unlock: { does: 'let guests join again', inRoom: true },
  close: { does: 'close the night' },
  help: { does: 'list these words' },
  quit: { does: 'leave; an open night can be resumed' },
};

/** Acts on one line, and throws a `ProblemError` if it is refused. Most words stop the timer. */
export async function runLine(
  desk: Desk,
  word: string,
  typed: string,
  { consent, isDraft, link }: { consent: Consent; isDraft: boolean; link: string | undefined },
): Promise<void> {
  const words = Object.entries(WORDS).filter(([, { inRoom }]) => link !== undefined || !inRoom);
  if (!words.some(([known]) => known === word)) {
    const message = `${quote(word)} is not a move in a Bingo night; help lists them.`;
    throw new ProblemError({ code: 'unknown-move', message });
  }
  if (word !== 'timer' && word !== 'status') desk.pause();
  if (word === 'help') return print(words.map(describeWord).join('\n'));
  if (word === 'invite') return print(describeLinks(link!).join('\n'));
  const { reads, run } = WORDS[word]!;
  // Every space of a series code counts.
  const rest = word === 'series' ? typed : typed.trim().replace(/\s+/g, ' ');
  if (isDraft && (reads || (word === 'plan' && rest === ''))) {
    throw new ProblemError({ code: 'no-night', message: NO_NIGHT });
  }
  if (reads) unwrap(await desk.night.refresh());
  if (run) for (const line of await run(desk, rest, desk.snapshot().view, consent)) print(line);
  else unwrap(await desk.play(`${word} ${rest}`.trimEnd()));
}

/** The games that have not begun, each with its expected length if the cards are known. */
export function describeProgramme(view: NightView): Lines {
  const { unplayed, firstUnplayed } = view.host!;
  const cards = countInPlay(view);
  return unplayed.map((plan, index) => {
    const prizes = plan.prizes.map(({ pattern }) => pattern).join(', ');
    const length = cards > 0 ? `; about ${describeLength(lengthOf(plan, cards).calls)}` : '';
    return `Planned game ${firstUnplayed + index}, ${FORMATS[plan.format].title}: ${prizes}${length}.`;
  });
}

/** A person may have left the drum's ball out. A script means what it says. */
async function call(desk: Desk, ball: string): Promise<Lines> {
  if (ball === '' && process.stdin.isTTY && !desk.snapshot().isAskingToDraw && !desk.mayDraw())
    return [`${DRAW_QUESTION} If so, type call again.`];
  unwrap(await desk.play(nightMove('call', ball)));
  return [];
}

async function check(desk: Desk, serial: string): Promise<Verdict> {
  const verdict = await desk.check(unwrap(parseSerial(serial)));
  tell(nameCard(verdict.format, desk.snapshot().view.series, verdict.serial));
  return verdict;
}

async function correctSeries(desk: Desk, code: string): Promise<Lines> {
  if (code !== '') unwrap(await desk.play(nightMove('series', code)));
  const { format, series } = desk.snapshot().view;
  return compareSeries(format, series);
}

async function claim(desk: Desk, rest: string): Promise<Lines> {
  const [serial = '', ...name] = rest.split(' ');
  if (name.length > 0 && name.every((word) => parseSerial(word).ok)) {
    const message = `${quote(name.join(' '))} is no name; claim each card on a line of its own.`;
    throw new ProblemError({ code: 'bad-name', message });
  }
  const verdict = await check(desk, serial);
  // A card that has not won is refused by the move, in the same words.
  if (verdict.won) print(verdict.message);
  unwrap(await desk.play(`claim ${rest}`));
  return [];
}

async function save(
  desk: Desk,
  output: NightOutput,
  name: string,
  consent: Consent,
): Promise<Lines> {
  try {
    const file = await prepareFile(output.title.toLowerCase(), name, consent);
    return [await output.write(desk.night, file)];
  } catch (error) {
    // A script reads no refusal, and must not take the file for written.
    if (!process.stdin.isTTY) process.exitCode = 2;
    throw error;
  }
}

function startTimer(desk: Desk, seconds: string): Lines {
  const { least, most } = PACE_SECONDS;
  if (seconds)
    desk.prefer({ seconds: unwrap(parseWholeNumber(seconds, 'The seconds', least, most)) });
  desk.resume();
  return [`The timer calls every ${desk.snapshot().seconds} s; pause stops it.`];
}

async function replan(desk: Desk, text: string): Promise<Lines> {
  if (text !== '') {
    const games = unwrap(parseProgramme(text === 'none' ? [] : text.split(';'), 0));
    unwrap(await desk.play(nightMove('plan', JSON.stringify(games))));
  }
  return orElse(describeProgramme(desk.snapshot().view), 'No further game is planned.');
}

function describeStatus(view: NightView): Lines {
  const closeness = view.status === 'calling' ? describeCloseness(view) : undefined;
  return [
    ...narrate(undefined, view),
    ...view.winners.map((winner, index) => `Winner ${index + 1}: ${nameWinner(winner)}.`),
    ...(closeness ? [`${closeness}.`] : []),
  ];
}

function listGuests(view: NightView): Lines {
  const seats = view.host!.guests.flatMap((guest, index) =>
    guest.removed
      ? []
      : `Seat ${index + 1}: ${guest.name}${isWaiting(view, guest) ? ', waiting' : ''}`,
  );
  return orElse(seats, 'Nobody has joined yet.');
}

function describeWord([word, { takes = '', does }]: [string, Word]): string {
  return `${`${word} ${takes}`.padEnd(21)}${does}`;
}

function orElse(lines: Lines, none: string): Lines {
  return lines.length > 0 ? lines : [none];
}
