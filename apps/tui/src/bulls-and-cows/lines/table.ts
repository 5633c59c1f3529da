import type { OpaqueGame } from '@parlour/engine/game';
import { Session } from '@parlour/engine/session';
import { memoryStore } from '@parlour/engine/store';
import type { Seed } from '@parlour/rng/seed';
import { print } from '../../cli/output.ts';
import { Prompter } from '../../cli/prompter.ts';
import { seedAfter } from '../../cli/seeds.ts';
import { dismissCoach } from '../coach/remote.ts';

interface Series<Config, View> {
  readonly game: OpaqueGame<Config, View>;
  readonly config: Config;
  readonly seed: Seed | undefined;
  /** The settings of the game after this one. */
  readonly next: (config: Config) => Config;
}

/** The word that gives up, in place of a guess. */
export const RESIGN = 'resign';

/**
 * Plays games that cannot be resumed, one after another, until the player has had enough. `play`
 * tells whether a game was played to its end. Those that a person finishes at a terminal go into
 * their statistics; a script's do not.
 */
export async function playSeries<Config, View>(
  { game, config, seed, next }: Series<Config, View>,
  prompter: Prompter,
  play: (session: Session<Config, View>) => Promise<boolean>,
): Promise<void> {
  const now = (): string => new Date().toISOString();
  for (; ; config = next(config), seed = seedAfter(seed)) {
    print('New game');
    const session = await Session.open(game, { store: memoryStore(), now }, { config, seed });
    if (!(await play(session))) break;
    if (process.stdin.isTTY) {
      await (await import('../../storage/shelve.ts')).shelveFinished(session.snapshot().record);
    }
    if (!/^y/i.test((await prompter.ask('New game, Y/N? ')) ?? '')) break;
  }
  print('Game over. Good bye.');
}

/** Holds a conversation in lines, and lets go of all that would keep the program running. */
export async function converse(talk: (prompter: Prompter) => Promise<void>): Promise<void> {
  const prompter = new Prompter();
  try {
    await talk(prompter);
  } finally {
    await Promise.all([prompter.close(), dismissCoach()]);
  }
}
