import {
  describeAnswer,
  describeProgress,
  isSpelt,
  remarkOnRace,
  typedMove,
  type RaceSession,
} from '@parlour/client/internal/bingo';
import { finish, ok, Session, type Wish } from '@parlour/engine';
import {
  describeFinish,
  describeRaceChance,
  describeWinner,
  formatOf,
  formatTicket,
  keyOfFace,
  nameRace,
  nameRunner,
  raceChanceSteps,
  raceGame,
  type Card,
  type RaceConfig,
  type RaceView,
} from '@parlour/engine/internal/bingo';
import { list, say, t } from '@parlour/messages';
import { isYes } from '../../cli/answers.ts';
import { print, tell } from '../../cli/output.ts';
import { Prompter } from '../../cli/prompter.ts';
import { seedAfter } from '../../cli/seeds.ts';
import { linePlatform } from '../../storage/line-platform.ts';
import { nameCall } from './words.ts';

const WORDS = { next: 'next', bingo: 'bingo', cards: 'cards', help: 'help', quit: 'quit' };
/** Those that their first letters stand for, unless an item of the deck is that letter. */
const SHORTENED = [WORDS.next, WORDS.bingo, WORDS.cards];
/** Goes before an item that is also one of the words. */
const MARK = 'mark';

/** Plays races as plain lines. Whatever the pace, each ball waits until the next is asked for. */
export async function playRaceLines(first: Wish<RaceConfig>): Promise<void> {
  const prompter = new Prompter();
  try {
    for (let wish = first; ;) {
      const session = await Session.open(raceGame, await linePlatform(), wish);
      const { config } = session.snapshot().record;
      if (wish === first) printIntro(config);
      if (!(await playRace(session, prompter))) return;
      const question = t('terminal.bulls.lines.ask-again', { yes: 'Y', no: 'N' });
      if (!isYes((await prompter.ask(`${question} `)) ?? '')) return;
      wish = { config, seed: seedAfter(wish.seed), fresh: true };
    }
  } finally {
    await prompter.close();
  }
}

/** Tells whether the race came to its end before the player left. */
async function playRace(session: RaceSession, prompter: Prompter): Promise<boolean> {
  const { config } = session.snapshot().record;
  const view = (): RaceView => session.snapshot().view;
  printHand(view());
  if (view().calls === 0) await session.play('beat');
  printCall(config, view());
  for (const notice of session.snapshot().notices) tell(say(notice));

  while (!view().result) {
    const word = await prompter.ask('> ');
    if (word === undefined) return false;
    // A face may be several words, but a line may hold several numbers.
    const text = isSpelt(view()) ? [word, ...prompter.more()].join(' ') : word;
    const command = commandOf(config, text.toLowerCase());
    if (command === WORDS.quit) return false;
    if (command === WORDS.cards || command === WORDS.help) {
      if (command === WORDS.cards) printHand(view());
      else printIntro(config);
      continue;
    }
    const move = command ? ok(command) : typedMove(view(), withoutMark(config, text));
    const played = move.ok ? await session.play(move.value) : move;
    if (!played.ok) tell(say(played.problem));
    else if (played.value.result) break;
    else if (command === WORDS.next) printCall(config, view());
    else print(describeMarks(view()));
  }
  printEnd(config, view());
  return true;
}

function isFace({ deck }: RaceConfig, text: string): boolean {
  return deck?.items.some(({ face }) => keyOfFace(face) === keyOfFace(text)) ?? false;
}

function commandOf(config: RaceConfig, text: string): string | undefined {
  if (Object.hasOwn(WORDS, text)) return text;
  return isFace(config, text) ? undefined : SHORTENED.find((word) => word[0] === text);
}

function withoutMark(config: RaceConfig, text: string): string {
  return isFace(config, text) ? text : text.replace(new RegExp(`^${MARK} `, 'i'), '');
}

function printIntro(config: RaceConfig): void {
  const { next, bingo, cards, quit } = WORDS;
  const clashes = (text: string): boolean => isFace(config, text);
  const sentences = [
    t('terminal.race.lines.intro', { name: nameRace(config), next, bingo, cards }),
    !SHORTENED.some((word) => clashes(word[0]!)) && t('terminal.race.lines.initials'),
    Object.values(WORDS).some(clashes) && t('terminal.race.lines.clash', { mark: MARK }),
    t('terminal.race.lines.quit', { quit }),
  ];
  print(say(list(sentences, ' ')));
}

function printHand(view: RaceView): void {
  view.hand.forEach((card, index) =>
    printCard(view, t('screen.race.card', { card: index + 1 }), card),
  );
}

function printCard(view: RaceView, title: string, { rows }: Card): void {
  const ticket = rows.map((cells) => cells.map(({ number }) => number));
  const marks = rows.flat().flatMap(({ number, marked }) => (marked ? number! : []));
  print(`${title}\n${formatTicket(formatOf(view), ticket, marks, say)}`);
}

function printCall(config: RaceConfig, view: RaceView): void {
  const { calls, asking, runners, sitsOut } = view;
  if (asking && calls > 1) print(describeAnswer(view));
  const rivals = runners.slice(1).map(({ name, toGo }) => list([nameRunner(name), toGo], ' '));
  const call = nameCall(config, view);
  print(t('terminal.race.lines.call', { number: calls, call, rivals: list(rivals, ', ') }));
  if (sitsOut > 0) print(remarkOnRace(view));
}

function describeMarks(view: RaceView): string {
  const { toGo } = view.runners[0]!;
  return view.sitsOut > 0 || toGo === 0 ? remarkOnRace(view) : describeProgress(view);
}

function printEnd(config: RaceConfig, view: RaceView): void {
  const result = view.result!;
  if (view.answered) print(describeAnswer(view));
  print(say(describeWinner(view, result)));
  printCard(view, t('screen.race.winning-card'), result.card);
  print(say(describeFinish(config, view, result)));
  print(say(describeRaceChance(finish(raceChanceSteps(config)))));
}
