import {
  describeLength,
  DRAW_QUESTION,
  PACE_SECONDS,
  type Desk,
} from '@parlour/client/internal/night';
import { ROLES, type RoomClient } from '@parlour/client/internal/rooms';
import { parseWholeNumber, unwrap } from '@parlour/engine';
import { compareSeries, FORMATS, nameCard, parseSerial } from '@parlour/engine/internal/bingo';
import {
  countInPlay,
  forecastGame,
  describeVerdict,
  isWaiting,
  nameWinner,
  nightMove,
  parseProgramme,
  ROLE_MOVES,
  type NightView,
  type Role,
  type Verdict,
} from '@parlour/engine/internal/night';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { list, lower, phrase, say, t, type Phrase, type Words } from '@parlour/messages';
import { prepareFile, type Consent } from '../../cli/output-file.ts';
import { print, tell } from '../../cli/output.ts';
import { NIGHT_FILE, WINNERS_FILE, type NightOutput } from './files.ts';
import { helperWords } from './line-helpers.ts';
import { narrate } from './narrate.ts';
import { describeAllWinners, describeCloseness, describeLinks } from './words.ts';

type Lines = readonly Words[];

/** A word of line mode. One without `run` is a move of the engine's, as it is typed. */
export interface Word {
  readonly takes?: Words;
  readonly does: Phrase;
  /** Whether it judges or reports the night, and so must first load what another window has saved. */
  readonly reads?: boolean;
  readonly inRoom?: boolean;
  /** The helpers who may use it, if it is no move. The engine says who may make a move. */
  readonly roles?: readonly Role[];
  readonly run?: (
    desk: Desk,
    rest: string,
    view: NightView,
    consent: Consent,
  ) => Lines | Promise<Lines>;
}

export const NO_NIGHT = phrase('terminal.desk.line.no-night', {
  call: 'call',
  fresh: '--new',
  list: '--list',
});

const BALL = phrase('terminal.desk.operand.ball');
const FILE = phrase('terminal.desk.operand.file');
const NAME = phrase('terminal.desk.operand.name');
const NUMBER = phrase('terminal.desk.operand.number');
const SEAT = phrase('terminal.desk.operand.seat');
const SERIAL = phrase('terminal.desk.operand.serial');
const SERIALS = phrase('terminal.desk.operand.serials');
const TEXT = phrase('terminal.desk.operand.text');

const optional = (operand: Words): Words => phrase('terminal.desk.operand.optional', { operand });
const orAll = (operand: Words): Words =>
  phrase('terminal.desk.operand.either', { operand, word: 'all' });

const WORDS: Readonly<Record<string, Word>> = {
  call: { takes: optional(BALL), does: phrase('terminal.desk.word.call'), run: call },
  undo: { does: phrase('terminal.desk.word.undo') },
  correct: { takes: '13 to 31', does: phrase('terminal.desk.word.correct') },
  insert: { takes: '31 before 7', does: phrase('terminal.desk.word.insert') },
  strike: { takes: BALL, does: phrase('terminal.desk.word.strike') },
  timer: {
    takes: optional(phrase('terminal.desk.operand.seconds')),
    does: phrase('terminal.desk.word.timer'),
    roles: ['caller'],
    run: startTimer,
  },
  pause: { does: phrase('terminal.desk.word.pause'), roles: ['caller'], run: () => [] },
  words: { takes: TEXT, does: phrase('terminal.desk.word.words') },
  check: {
    takes: SERIAL,
    does: phrase('terminal.desk.word.check'),
    roles: ['checker', 'caller'],
    reads: true,
    run: async (desk, rest) => [describeVerdict(await check(desk, rest))],
  },
  claim: {
    takes: list([SERIAL, optional(NAME)], ' '),
    does: phrase('terminal.desk.word.claim'),
    reads: true,
    run: claim,
  },
  award: { takes: optional(NAME), does: phrase('terminal.desk.word.award') },
  withdraw: { takes: NUMBER, does: phrase('terminal.desk.word.withdraw', { status: 'status' }) },
  show: { takes: optional(SERIAL), does: phrase('terminal.desk.word.show'), reads: true },
  next: { does: phrase('terminal.desk.word.next') },
  back: { does: phrase('terminal.desk.word.back') },
  end: { does: phrase('terminal.desk.word.end') },
  again: { does: phrase('terminal.desk.word.again') },
  plan: {
    takes: optional(phrase('terminal.desk.operand.games')),
    does: phrase('terminal.desk.word.plan'),
    run: replan,
  },
  title: { takes: TEXT, does: phrase('terminal.desk.word.title') },
  'last-ball': { takes: 'on|off', does: phrase('terminal.desk.word.last-ball') },
  cards: { takes: NUMBER, does: phrase('terminal.desk.word.cards') },
  sell: { takes: orAll(SERIALS), does: phrase('terminal.desk.word.sell') },
  unsell: { takes: SERIALS, does: phrase('terminal.desk.word.unsell') },
  series: {
    takes: optional(phrase('terminal.desk.operand.code')),
    does: phrase('terminal.desk.word.series'),
    reads: true,
    run: correctSeries,
  },
  status: {
    does: phrase('terminal.desk.word.status'),
    roles: ROLES,
    reads: true,
    run: (_, __, view) => describeStatus(view),
  },
  winners: {
    takes: optional(FILE),
    does: phrase('terminal.desk.word.winners'),
    roles: ['caller'],
    reads: true,
    run: (desk, file, view, consent) =>
      file
        ? save(desk, WINNERS_FILE, file, consent)
        : orElse(describeAllWinners(view), t('terminal.desk.line.no-winner')),
  },
  export: {
    takes: optional(FILE),
    does: phrase('terminal.desk.word.export'),
    reads: true,
    run: (desk, file, view, consent) =>
      save(desk, NIGHT_FILE, file || NIGHT_FILE.nameFor(view), consent),
  },
  invite: { does: phrase('terminal.desk.word.invite'), inRoom: true },
  guests: {
    does: phrase('terminal.desk.word.guests'),
    inRoom: true,
    run: (_, __, view) => listGuests(view),
  },
  admit: { takes: orAll(SEAT), does: phrase('terminal.desk.word.admit'), inRoom: true },
  remove: { takes: SEAT, does: phrase('terminal.desk.word.remove'), inRoom: true },
  'cards-each': { takes: NUMBER, does: phrase('terminal.desk.word.cards-each'), inRoom: true },
  lock: { does: phrase('terminal.desk.word.lock'), inRoom: true },
  unlock: { does: phrase('terminal.desk.word.unlock'), inRoom: true },
};

const LAST_WORDS: Readonly<Record<string, Word>> = {
  close: { does: phrase('terminal.desk.word.close') },
  help: { does: phrase('terminal.desk.word.help'), roles: ROLES },
  quit: { does: phrase('terminal.desk.word.quit'), roles: ROLES },
};

/** Acts on one line, and throws a `ProblemError` if it is refused. Most words stop the timer. */
export async function runLine(
  desk: Desk,
  word: string,
  typed: string,
  {
    consent,
    isDraft,
    room,
  }: { consent: Consent; isDraft: boolean; room: RoomClient<NightView> | undefined },
): Promise<void> {
  const { helper } = desk.snapshot().view;
  const known = { ...WORDS, ...(room && helperWords(room)), ...LAST_WORDS };
  const words = Object.entries(known).filter(([name, { inRoom, roles }]) =>
    helper
      ? (roles?.includes(helper.role) ?? ROLE_MOVES[helper.role].some((verb) => verb === name))
      : room || !inRoom,
  );
  if (!words.some(([name]) => name === word)) {
    if (helper && Object.hasOwn(known, word))
      throw errorOf('not-your-move', phrase('night.helper.not-your-role', { role: helper.role }));
    const why = phrase('terminal.desk.line.unknown', { given: quoted(word), help: 'help' });
    throw errorOf('unknown-move', why);
  }
  if (word !== 'timer' && word !== 'status') desk.pause();
  if (word === 'help') return print(say(list(describeWords(words), '\n')));
  if (word === 'invite') return print(describeLinks(room!.link).join('\n'));
  const { reads, run } = known[word]!;
  // Every space of a series code counts.
  const rest = word === 'series' ? typed : typed.trim().replace(/\s+/g, ' ');
  if (isDraft && (reads || (word === 'plan' && rest === ''))) {
    throw errorOf('no-night', NO_NIGHT);
  }
  if (reads) unwrap(await desk.night.refresh());
  if (run)
    for (const line of await run(desk, rest, desk.snapshot().view, consent)) print(say(line));
  else unwrap(await desk.play(`${word} ${rest}`.trimEnd()));
}

/** The games that have not begun, each with its expected length if the cards are known. */
export function describeProgramme(view: NightView): Lines {
  const { unplayed, firstUnplayed } = view.host!;
  const cards = countInPlay(view);
  return unplayed.map((plan, index) => {
    const planned = {
      game: firstUnplayed + index,
      format: FORMATS[plan.format].name,
      // They are named as `plan` reads them.
      patterns: plan.prizes.map(({ pattern }) => pattern).join(', '),
    };
    if (cards === 0) return t('terminal.desk.line.planned', planned);
    const length = describeLength(forecastGame(plan, cards).calls);
    return t('terminal.desk.line.planned-length', { ...planned, length });
  });
}

/** A person may have left the drum's ball out. A script means what it says. */
async function call(desk: Desk, ball: string): Promise<Lines> {
  if (ball === '' && process.stdin.isTTY && !desk.snapshot().isAskingToDraw && !desk.mayDraw())
    return [t('terminal.desk.line.confirm-draw', { question: DRAW_QUESTION, call: 'call' })];
  unwrap(await desk.play(nightMove('call', ball)));
  return [];
}

async function check(desk: Desk, serial: string): Promise<Verdict> {
  const verdict = await desk.check(unwrap(parseSerial(serial)));
  tell(say(nameCard(verdict.format, desk.snapshot().view.series, verdict.serial)));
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
    const why = phrase('terminal.desk.line.not-a-name', { given: quoted(name.join(' ')) });
    throw errorOf('bad-name', why);
  }
  const verdict = await check(desk, serial);
  // A card that has not won is refused by the move, in the same words.
  if (verdict.won) print(say(describeVerdict(verdict)));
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
    const file = await prepareFile(lower(output.title), name, consent);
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
    desk.prefer({
      seconds: unwrap(parseWholeNumber(seconds, phrase('terminal.desk.line.seconds'), least, most)),
    });
  desk.resume();
  return [t('terminal.desk.line.timer', { seconds: desk.snapshot().seconds, pause: 'pause' })];
}

async function replan(desk: Desk, text: string): Promise<Lines> {
  if (text !== '') {
    const games = unwrap(parseProgramme(text === 'none' ? [] : text.split(';'), 0));
    unwrap(await desk.play(nightMove('plan', JSON.stringify(games))));
  }
  return orElse(describeProgramme(desk.snapshot().view), t('terminal.desk.line.no-plan'));
}

function describeStatus(view: NightView): Lines {
  const closeness = view.status === 'calling' ? describeCloseness(view) : undefined;
  return [
    ...narrate(undefined, view),
    ...view.winners.map((winner, index) =>
      t('terminal.desk.line.winner', { number: index + 1, winner: nameWinner(winner) }),
    ),
    ...(closeness ? [`${closeness}.`] : []),
  ];
}

function listGuests(view: NightView): Lines {
  const seats = view.host!.guests.flatMap((guest, index) =>
    guest.removed
      ? []
      : t('terminal.desk.line.seat', {
          seat: index + 1,
          name: guest.name,
          waiting: String(isWaiting(view, guest)),
        }),
  );
  return orElse(seats, t('terminal.desk.line.no-guests'));
}

function describeWords(words: readonly [string, Word][]): Lines {
  const usages = words.map(([word, { takes = '' }]) => `${word} ${say(takes)}`);
  const width = Math.max(...usages.map(({ length }) => length));
  return words.map(([, { does }], index) => `${usages[index]!.padEnd(width)}  ${say(does)}`);
}

function orElse(lines: Lines, none: string): Lines {
  return lines.length > 0 ? lines : [none];
}
