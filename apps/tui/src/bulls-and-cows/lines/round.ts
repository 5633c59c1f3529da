import { deviousComputer } from '@parlour/engine/bulls-and-cows/coach/computer';
import { coachLines } from '@parlour/engine/bulls-and-cows/coach/steps';
import { nextConfig, type BullsConfig } from '@parlour/engine/bulls-and-cows/config';
import { bullsGame, type BullsView } from '@parlour/engine/bulls-and-cows/game';
import {
  coachMove,
  GIVE_UP,
  guessMove,
  HINT,
  OPPONENT,
} from '@parlour/engine/bulls-and-cows/moves';
import { describeReply } from '@parlour/engine/bulls-and-cows/score';
import { unwrap } from '@parlour/engine/result';
import type { Session } from '@parlour/engine/session';
import type { Seed } from '@parlour/rng/seed';
import { print, tell } from '../../cli/output.ts';
import type { Prompter } from '../../cli/prompter.ts';
import { coach } from '../coach/remote.ts';
import { converse, playSeries, RESIGN } from './table.ts';

const WORDS = new Map([
  [HINT, HINT],
  [RESIGN, GIVE_UP],
]);

/** Plays rounds as plain lines until the player has had enough or the input ends. */
export function playLines(
  maker: string,
  config: BullsConfig,
  seed: Seed | undefined,
  wantsCoach: boolean,
): Promise<void> {
  return converse(async (prompter) => {
    print(`Bulls and Cows, brought to you by ${maker}`);
    await playSeries({ game: bullsGame, config, seed, next: nextConfig }, prompter, (session) =>
      playRound(session, prompter, wantsCoach),
    );
  });
}

/** Plays a round from where it stands, and tells whether it was played to its end. */
export async function playRound(
  session: Session<unknown, BullsView>,
  prompter: Prompter,
  wantsCoach: boolean,
): Promise<boolean> {
  const { view: opening, over } = session.snapshot();
  for (const [index, clue] of opening.clues.entries()) {
    print(`Guess ${index + 1} was ${clue.guess}: ${describeReply(clue)}`);
  }
  if (wantsCoach && !over) await session.play(coachMove(true));
  for (let isOver = over; !isOver;) {
    const waiting = await deviousComputer(session.snapshot(), coach);
    const word = waiting ?? (await prompter.ask('Make a guess: ', opening.rules.length));
    if (word === undefined) return false;
    const move = waiting ?? WORDS.get(word.toLowerCase()) ?? guessMove(word);
    const played = await session.play(move, waiting ? OPPONENT : undefined);
    if (played.ok) await announce(move, played.value, wantsCoach);
    else prompter.refuse(played.problem.message);
    isOver = played.ok && played.value.status !== 'playing';
  }
  const { view } = session.snapshot();
  if (wantsCoach && view.clues.length > 0) {
    const { tellReview } = await import('../review/table.ts');
    print(tellReview(unwrap(await coach().review(view))));
  }
  return true;
}

async function announce(move: string, view: BullsView, wantsCoach: boolean): Promise<void> {
  if (move === GIVE_UP) return print(view.message!);
  if (move === HINT) return advise(view);
  if (view.waiting) return;
  const { bulls, cows } = view.clues.at(-1)!;
  print(`Number of bulls: ${bulls}, number of cows: ${cows}`);
  if (view.status !== 'playing') return;
  if (view.message) tell(view.message);
  if (wantsCoach) await advise(view);
}

async function advise(view: BullsView): Promise<void> {
  const consultation = unwrap(await coach().consult(view));
  if (!consultation.fits) return;
  const { count, deduction, bestGuess } = coachLines(view.coach, consultation);
  print(`Coach: ${bestGuess ?? [count, deduction].filter(Boolean).join(' ')}`);
}
