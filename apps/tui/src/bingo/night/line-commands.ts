import { PACE_SECONDS, type Desk } from '@parlour/client/internal/night';
import { ROLES, type RoomClient } from '@parlour/client/internal/rooms';
import { parseWholeNumber, unwrap } from '@parlour/engine';
import {
  isWaiting,
  namePrizeNow,
  nameWinner,
  nightMove,
  ROLE_MOVES,
  unpaidOf,
  type NightView,
} from '@parlour/engine/internal/night';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import type { Consent } from '../../cli/output-file.ts';
import { print } from '../../cli/output.ts';
import { NIGHT_FILE, WINNERS_FILE } from './files.ts';
import { CLAIM_WORDS } from './line-claims.ts';
import { CALLERS_WORDS, deckWords } from './line-deck.ts';
import { replan } from './line-programme.ts';
import { TAKINGS_WORDS } from './line-takings.ts';
import { callBall, FILE, NUMBER, optional, orAll, orElse, save, TEXT } from './line-word.ts';
import type { Lines, Vocabulary, Word } from './line-word.ts';
import { helperWords } from './line-helpers.ts';
import { narrate } from './narrate.ts';
import { moveOfInterval } from './typed-interval.ts';
import { compareCard, describeAllWinners, describeCloseness, describeLinks } from './words.ts';

export const NO_NIGHT = phrase('terminal.desk.line.no-night', {
  call: 'call',
  fresh: '--new',
  list: '--list',
});

const BALL = phrase('terminal.desk.operand.ball');
const SEAT = phrase('terminal.desk.operand.seat');

const WORDS: Vocabulary = {
  call: { takes: optional(BALL), does: phrase('terminal.desk.word.call'), run: callBall },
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
  ...CLAIM_WORDS,
  next: { does: phrase('terminal.desk.word.next') },
  back: { does: phrase('terminal.desk.word.back') },
  end: { does: phrase('terminal.desk.word.end') },
  interval: {
    takes: list([optional(phrase('terminal.desk.operand.minutes')), optional(TEXT)], ' '),
    does: phrase('terminal.desk.word.interval'),
    run: startInterval,
  },
  resume: { does: phrase('terminal.desk.word.resume') },
  again: { does: phrase('terminal.desk.word.again') },
  plan: {
    takes: optional(phrase('terminal.desk.operand.games')),
    does: phrase('terminal.desk.word.plan'),
    run: replan,
  },
  title: { takes: TEXT, does: phrase('terminal.desk.word.title') },
  'last-ball': { takes: 'on|off', does: phrase('terminal.desk.word.last-ball') },
  cards: { takes: NUMBER, does: phrase('terminal.desk.word.cards') },
  books: { takes: NUMBER, does: phrase('terminal.till.word.books') },
  ...TAKINGS_WORDS,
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

const LAST_WORDS: Vocabulary = {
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
  const { view } = desk.snapshot();
  const { helper } = view;
  if (view.noCaller && CALLERS_WORDS.includes(word)) {
    const words = { word, check: 'check', accept: 'accept' };
    throw errorOf('no-caller', phrase('terminal.deck.line.no-caller', words));
  }
  const own = deckWords(view);
  // A deck's words come first in the help, and take the place of any with the same name.
  const known = { ...own, ...WORDS, ...own, ...(room && helperWords(room)), ...LAST_WORDS };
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
  const useful = words.filter(([name]) => !view.noCaller || !CALLERS_WORDS.includes(name));
  if (word === 'help') return print(say(list(describeWords(useful), '\n')));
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

async function correctSeries(desk: Desk, code: string): Promise<Lines> {
  if (code !== '') unwrap(await desk.play(nightMove('series', code)));
  return compareCard(desk.snapshot().view);
}

async function startInterval(desk: Desk, typed: string): Promise<Lines> {
  unwrap(await desk.play(moveOfInterval(typed)));
  return [];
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

function describeStatus(view: NightView): Lines {
  const closeness = view.status === 'calling' ? describeCloseness(view) : undefined;
  return [
    ...narrate(undefined, view),
    ...(view.open ?? []).map((prize) =>
      t('terminal.desk.line.open-prize', { number: prize + 1, prize: namePrizeNow(view, prize) }),
    ),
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
          unpaid: String(unpaidOf(view, guest).length > 0),
        }),
  );
  return orElse(seats, t('terminal.desk.line.no-guests'));
}

function describeWords(words: readonly [string, Word][]): Lines {
  const usages = words.map(([word, { takes = '' }]) => `${word} ${say(takes)}`);
  const width = Math.max(...usages.map(({ length }) => length));
  return words.map(([, { does }], index) => `${usages[index]!.padEnd(width)}  ${say(does)}`);
}
