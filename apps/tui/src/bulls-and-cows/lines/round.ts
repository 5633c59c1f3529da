import {
  coachLines,
  describeGuessesLeft,
  describeRulesIn,
  deviousComputer,
} from '@parlour/client/internal/bulls-and-cows';
import { unwrap, type Session, type Wish } from '@parlour/engine';
import {
  bullsGame,
  coachMove,
  describeReply,
  describeRound,
  GIVE_UP,
  guessMove,
  HINT,
  nextConfig,
  OPPONENT,
  type BullsConfig,
  type BullsView,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, say, t } from '@parlour/messages';
import { print, tell } from '../../cli/output.ts';
import { INTERRUPTED, type Prompter } from '../../cli/prompter.ts';
import { coach } from '../coach/remote.ts';
import { openTalk, type Talk } from '../colours/talk.ts';
import { RESIGN } from './ask.ts';
import { commandOf, spellCommand } from './command-word.ts';
import { playSeries } from './series.ts';

const WORDS = new Map([
  [HINT, HINT],
  [RESIGN, GIVE_UP],
]);

/** Plays rounds as plain lines until the player has had enough or the input ends. */
export function playLines(
  maker: string,
  wish: Wish<BullsConfig>,
  wantsCoach: boolean,
): Promise<void> {
  let talk: Talk;
  return playSeries(wish, {
    game: bullsGame,
    async introduce(rules) {
      talk = await openTalk(rules);
      print(t('terminal.bulls.lines.banner', { maker }));
    },
    play: (session, prompter) => playRound(session, prompter, wantsCoach, talk),
    next: nextConfig,
  });
}

/** Plays a round from where it stands, until it or the input ends. */
export async function playRound(
  session: Session<unknown, BullsView>,
  prompter: Prompter,
  asksForCoach: boolean,
  talk: Talk,
): Promise<void> {
  const { record, view: opening, over } = session.snapshot();
  const { rules, hard, devious } = opening;
  if (record.moves.length > 0 && !over) {
    const task = [
      phrase('screen.bulls.task', { rules: describeRulesIn(talk.colours, rules) }),
      hard && phrase('screen.bulls.task.hard'),
      devious && phrase('screen.bulls.task.devious'),
    ];
    print(say(list(task, ' ')));
  }
  if (rules.words && process.stdin.isTTY && !over) {
    tell(t('terminal.words.lines.commands', { hint: spellCommand(rules, HINT), resign: RESIGN }));
  }
  readOut(opening, 0, talk);
  printGuessesLeft(opening);
  // A coach that was left on makes the round an assisted one, so it must be heard.
  const wantsCoach = asksForCoach || (!over && opening.coach !== 'off');
  if (wantsCoach && !over && opening.coach === 'off') await session.play(coachMove(true));
  for (let heard = opening; heard.status === 'playing';) {
    // Another terminal may have played on, or ended the round.
    const now = session.snapshot();
    readOut(now.view, heard.clues.length, talk);
    heard = now.view;
    if (now.over) {
      printEnding(heard, talk);
      break;
    }
    const waiting = await deviousComputer(now, coach);
    const word =
      waiting ?? (await prompter.ask(`${t('terminal.bulls.lines.ask-guess')} `, rules.length));
    if (word === undefined) return;
    if (word === INTERRUPTED) continue;
    const command = waiting ?? WORDS.get(commandOf(rules, word));
    const code = talk.read(command ? '' : talk.finishCode(word, prompter));
    if (!code.ok) {
      prompter.refuse(say(code.problem));
      continue;
    }
    const move = command ?? guessMove(code.value);
    const played = await session.play(move, waiting ? OPPONENT : undefined);
    if (played.ok) await announce(move, (heard = played.value), wantsCoach, talk);
    else if (!waiting) prompter.refuse(talk.say(played.problem));
  }
  const { view } = session.snapshot();
  if (wantsCoach && view.clues.length > 0) {
    const { reviewIn, tellReview } = await import('../review/table.ts');
    print(tellReview(reviewIn(talk.colours, unwrap(await coach().review(view)))));
  }
}

function readOut({ clues }: BullsView, from: number, talk: Talk): void {
  for (const [index, clue] of clues.entries()) {
    const values = { turn: index + 1, guess: talk.write(clue.guess), reply: describeReply(clue) };
    if (index >= from) print(t('terminal.bulls.lines.earlier-guess', values));
  }
}

function printEnding(view: BullsView, talk: Talk): void {
  print(talk.say(describeRound(view)!));
}

function printGuessesLeft(view: BullsView): void {
  const left = describeGuessesLeft(view);
  if (left) print(`${left}.`);
}

async function announce(
  move: string,
  view: BullsView,
  wantsCoach: boolean,
  talk: Talk,
): Promise<void> {
  if (move === GIVE_UP) return printEnding(view, talk);
  if (move === HINT) return advise(view, talk);
  if (view.waiting) return;
  const { bulls, cows } = view.clues.at(-1)!;
  print(t('terminal.bulls.lines.reply', { bulls, cows }));
  if (view.status === 'lost') printEnding(view, talk);
  if (view.status !== 'playing') return;
  printGuessesLeft(view);
  const remark = describeRound(view);
  if (remark) tell(talk.say(remark));
  if (wantsCoach) await advise(view, talk);
}

async function advise(view: BullsView, talk: Talk): Promise<void> {
  const consultation = unwrap(await coach().consult(view));
  if (!consultation.fits) return;
  const { count, deduction, bestGuess } = coachLines(view.coach, consultation, talk.colours);
  print(
    `${t('terminal.coach.speaker')} ${bestGuess ?? [count, deduction].filter(Boolean).join(' ')}`,
  );
}
