import type { BullsConfig } from '@parlour/engine/bulls-and-cows/config';
import { bullsGame, type BullsState } from '@parlour/engine/bulls-and-cows/game';
import { guessMove } from '@parlour/engine/bulls-and-cows/moves';
import { playMove } from '@parlour/engine/game';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { print, tell } from '../cli/output.ts';
import { Prompter } from '../cli/prompter.ts';
import { seedAfter } from '../cli/seeds.ts';

/** Plays rounds as plain lines until the player has had enough or the input ends. Saves nothing. */
export async function playLines(maker: string, config: BullsConfig, seed?: Seed): Promise<void> {
  const prompter = new Prompter();
  print(`Bulls and Cows, brought to you by ${maker}`);
  let round = bullsGame.start(config, seed ?? freshSeed());
  while ((await playRound(round, prompter)) && (await wantsAnother(prompter))) {
    seed = seedAfter(seed);
    round = bullsGame.start(round.rules, seed ?? freshSeed());
  }
  print('Game over. Good bye.');
  await prompter.close();
}

/** Tells whether the round was played to its end. */
async function playRound(state: BullsState, prompter: Prompter): Promise<boolean> {
  print('New game');
  while (!bullsGame.isOver(state)) {
    const guess = await prompter.ask('Make a guess: ', state.rules.length);
    if (guess === undefined) return false;
    const next = playMove(bullsGame, state, guessMove(guess));
    if (!next.ok) {
      tell(next.problem.message);
      continue;
    }
    state = next.value;
    const { bulls, cows } = bullsGame.view(state, 0).clues.at(-1)!;
    print(`Number of bulls: ${bulls}, number of cows: ${cows}`);
  }
  return true;
}

async function wantsAnother(prompter: Prompter): Promise<boolean> {
  return /^y/i.test((await prompter.ask('New game, Y/N? ')) ?? '');
}
