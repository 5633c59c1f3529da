import { isDeepStrictEqual } from 'node:util';
import {
  describeRulesIn,
  describeScore,
  isInColours,
  refuseIn,
} from '@parlour/client/internal/bulls-and-cows';
import {
  NOTE_WORDS,
  notesOf,
  playOrNote,
  type RoomClient,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { unwrap, type Seat } from '@parlour/engine';
import {
  describeMatch,
  GIVE_UP,
  guessMove,
  loadWordsFor,
  namePlayer,
  otherSeat,
  remarkOnMatch,
  SEATS,
  secretMove,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, t } from '@parlour/messages';
import { keptBox } from '../../bulls-and-cows/colours/kept.ts';
import { Talk } from '../../bulls-and-cows/colours/talk.ts';
import { describeClue } from '../../bulls-and-cows/duel/clue-line.ts';
import { RESIGN } from '../../bulls-and-cows/lines/ask.ts';
import { commandOf } from '../../bulls-and-cows/lines/command-word.ts';
import { print, tell } from '../../cli/output.ts';
import { untilView } from '../../cli/until-view.ts';
import type { LineMode } from '../line-mode.ts';

/** What is typed, in every language. */
const COMMANDS = {
  notes: 'notes',
  resign: RESIGN,
  rematch: 'rematch',
  leave: 'leave',
  quit: 'quit',
};

/** Under words, these could be guesses. */
const WORD_COMMANDS = { example: 'note E ruled-out', notes: '!notes', quit: '!quit' };

export function watchLines(room: RoomClient<MatchView>): LineMode {
  const help = `${t('screen.match.watching')} ${t('terminal.match.lines.stop-watching', COMMANDS)}`;
  const talk = new Talk(room.snapshot().view.rules);
  let before: MatchView | undefined;
  return {
    help,
    narrate() {
      const { view } = room.snapshot();
      if (!before) print(`${introduce(view, talk)} ${help}`);
      for (const line of narrateMatch(before, view, talk)) print(line);
      before = view;
    },
    runLine: () => Promise.resolve(tell(help)),
  };
}

export function matchLines(client: RoomSeat<MatchView>): LineMode {
  const { seat } = client.snapshot();
  const now = (): MatchView => client.snapshot().view;
  const { rules } = now();
  const talk = new Talk(rules, keptBox(rules));
  const play = async (move: string): Promise<unknown> =>
    unwrap(refuseIn(talk.colours, await playOrNote(client, move)));
  const isDue = ({ turn, asked }: MatchView): boolean =>
    turn.to === 'over' ? asked !== seat : turn.seat === seat;

  const printNotes = (): void => {
    const notes = Object.entries(notesOf(client.snapshot()));
    const taken = notes
      .filter(([, note]) => note !== 'open')
      .map(([symbol, note]) => `${talk.write(symbol)} ${note}`);
    if (taken.length === 0) print(t('terminal.match.lines.no-notes'));
    else print(t('terminal.match.lines.notes', { notes: list(taken, ', ') }));
  };

  let before: MatchView | undefined;
  return {
    help: t('terminal.match.lines.help', {
      ...COMMANDS,
      ...NOTE_WORDS,
      ...(rules.words && WORD_COMMANDS),
    }),
    async commandOf(word, rest) {
      await loadWordsFor(rules);
      const canBeCode = rest.length === 0 && now().turn.to !== 'over';
      return canBeCode ? commandOf(rules, word) : word.replace(/^!/, '');
    },
    narrate() {
      const view = now();
      if (!before) print(introduce(view, talk));
      if (!before && !view.hasOpponent)
        print(t('terminal.match.lines.link', { link: client.room.link }));
      for (const line of narrateMatch(before, view, talk, seat)) print(line);
      before = view;
    },
    // A rematch that has been asked for may begin at any moment.
    isHidden: () => !now().sides[seat]!.secret || now().asked === seat,
    async runLine(word, rest) {
      if (word === RESIGN) return play(GIVE_UP);
      if (word === 'leave') return play(word);
      if (word === 'notes') return printNotes();
      if (word === 'note') {
        const [symbol = '', ...note] = rest;
        await play([word, unwrap(talk.read(symbol)).toUpperCase(), ...note].join(' '));
        return printNotes();
      }
      // A script cannot see whose turn it is, so its lines wait. A person is told.
      if (!process.stdin.isTTY) await untilView(client, isDue);
      if (word === 'rematch') return play(word);
      const code = [word, ...rest].join(talk.known && isInColours(word) ? ' ' : '');
      if (now().sides[seat]!.secret) return play(guessMove(unwrap(talk.read(code))));
      return play(secretMove(unwrap(talk.parseHidden(code))));
    },
  };
}

function introduce({ rules }: MatchView, talk: Talk): string {
  return t('terminal.match.lines.intro', { rules: describeRulesIn(talk.colours, rules) });
}

/** What has changed between two views, as lines. With no earlier one, how all stands. */
function narrateMatch(
  earlier: MatchView | undefined,
  view: MatchView,
  talk: Talk,
  seat?: Seat,
): string[] {
  const { sides, turn, duel, hasOpponent, closed } = view;
  const before = earlier?.duel === duel ? earlier : undefined;
  const isPlaying = seat !== undefined;
  const names = SEATS.map((side) => (side === seat ? phrase('duel.you') : namePlayer(view, side)));
  const clues = sides.flatMap(({ clues }, guesser) =>
    clues
      .map((clue, index) => describeClue(names[guesser]!, clue, index, talk))
      .slice(before?.sides[guesser]!.clues.length),
  );
  const secrets = sides.map(
    ({ secret }, owner) =>
      owner !== seat &&
      secret &&
      t('terminal.duel.lines.players-secret', { name: names[owner]!, secret: talk.write(secret) }),
  );
  const isNew = (word: typeof remarkOnMatch): boolean =>
    !isDeepStrictEqual(word(view, seat), before && word(before, seat));
  const hasEnded = turn.to === 'over' && before?.turn.to !== 'over' && hasOpponent;
  const lines = [
    isPlaying &&
      hasOpponent &&
      !earlier?.hasOpponent &&
      t('terminal.match.lines.opponent', { name: names[otherSeat(seat)]! }),
    !before && duel > 1 && t('terminal.match.lines.duel-number', { number: duel }),
    ...clues,
    isNew(remarkOnMatch) && remarkOnMatch(view, seat),
    (isNew(describeMatch) || clues.length > 0) && describeMatch(view, seat),
    ...(hasEnded ? [...secrets, `${describeScore(view, names, seat)}.`] : []),
    hasEnded && isPlaying && !closed && t('terminal.match.lines.what-next', COMMANDS),
  ];
  return lines.flatMap((line) => (line ? talk.say(line) : []));
}
