import { describeScore, parseHiddenSecret } from '@parlour/client/internal/bulls-and-cows';
import {
  notesOf,
  playOrNote,
  type RoomClient,
  type RoomSeat,
} from '@parlour/client/internal/rooms';
import { unwrap, type Seat } from '@parlour/engine';
import {
  describeReply,
  describeRules,
  GIVE_UP,
  guessMove,
  secretMove,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
import { RESIGN } from '../../bulls-and-cows/lines/ask.ts';
import { print, tell } from '../../cli/output.ts';
import { untilView } from '../../cli/until-view.ts';
import type { LineMode } from '../line-mode.ts';

const HELP = `Type your secret, which is not shown, then a guess on each turn. You can also type note 5 ruled-out (or certain, or open), notes, ${RESIGN}, rematch, leave to end the match, or quit to come back later.`;

export const WATCHING = 'Both seats are taken, so you are watching.';

/** The duels won, for a watcher: "Anna 2, Bob 1". */
export function describeStanding({ sides, wins }: MatchView): string {
  return sides.map(({ name }, seat) => `${name} ${wins[seat]}`).join(', ');
}

export function watchLines(room: RoomClient<MatchView>): LineMode {
  const help = `${WATCHING} Type quit to stop.`;
  let before: MatchView | undefined;
  return {
    help,
    narrate() {
      const { view } = room.snapshot();
      if (!before) print(`A duel. A secret is ${describeRules(view.rules)}. ${help}`);
      for (const line of narrateMatch(before, view)) print(line);
      before = view;
    },
    runLine: () => Promise.resolve(tell(help)),
  };
}

export function matchLines(client: RoomSeat<MatchView>): LineMode {
  const { seat } = client.snapshot();
  const now = (): MatchView => client.snapshot().view;
  const play = async (move: string): Promise<unknown> => unwrap(await playOrNote(client, move));
  const isDue = ({ turn, asked }: MatchView): boolean =>
    turn.to === 'over' ? asked !== seat : turn.seat === seat;

  const printNotes = (): void => {
    const notes = Object.entries(notesOf(client.snapshot()));
    const taken = notes.filter(([, note]) => note !== 'open').map((entry) => entry.join(' '));
    print(`Notes: ${taken.join(', ') || 'none'}.`);
  };

  let before: MatchView | undefined;
  return {
    help: HELP,
    narrate() {
      const view = now();
      if (!before) print(`A duel. A secret is ${describeRules(view.rules)}.`);
      if (!before && !view.hasOpponent) print(`Send your opponent this link: ${client.room.link}`);
      for (const line of narrateMatch(before, view, seat)) print(line);
      before = view;
    },
    // A rematch that has been asked for may begin at any moment.
    isHidden: () => !now().sides[seat]!.secret || now().asked === seat,
    async runLine(word, rest) {
      if (word === RESIGN) return play(GIVE_UP);
      if (word === 'leave') return play(word);
      if (word === 'notes') return printNotes();
      if (word === 'note') {
        await play([word, ...rest].join(' '));
        return printNotes();
      }
      // A script cannot see whose turn it is, so its lines wait. A person is told.
      if (!process.stdin.isTTY) await untilView(client, isDue);
      if (word === 'rematch') return play(word);
      const { rules, sides } = now();
      const code = word + rest.join('');
      if (sides[seat]!.secret) return play(guessMove(code));
      return play(secretMove(unwrap(parseHiddenSecret(rules, code))));
    },
  };
}

/** What has changed between two views, as lines. With no earlier one, how all stands. */
function narrateMatch(earlier: MatchView | undefined, view: MatchView, seat?: Seat): string[] {
  const { sides, turn, duel, message, remark, hasOpponent, closed } = view;
  const before = earlier?.duel === duel ? earlier : undefined;
  const isPlaying = seat !== undefined;
  const others = sides.filter((_, guesser) => guesser !== seat);
  const clues = sides.flatMap(({ name, clues }, guesser) =>
    clues
      .map((clue, index) => {
        const who = guesser === seat ? 'You' : name;
        return `${who}, guess ${index + 1}, ${clue.guess}: ${describeReply(clue)}`;
      })
      .slice(before?.sides[guesser]!.clues.length),
  );
  const hasEnded = turn.to === 'over' && before?.turn.to !== 'over' && hasOpponent;
  const lines = [
    isPlaying && hasOpponent && !earlier?.hasOpponent && `You are playing ${others[0]!.name}.`,
    !before && duel > 1 && `Duel ${duel}.`,
    ...clues,
    remark !== before?.remark && remark,
    (message !== before?.message || clues.length > 0) && message,
    ...others.map(({ name, secret }) => hasEnded && secret && `${name}'s secret was ${secret}.`),
    hasEnded && `${isPlaying ? describeScore(view, seat) : describeStanding(view)}.`,
    hasEnded && isPlaying && !closed && 'Type rematch or leave.',
  ];
  return lines.filter((line) => typeof line === 'string');
}
