import { playMove, type OpaqueGame } from '@parlour/engine/game';
import type { GameRecord, RecordedMove } from '@parlour/engine/record';
import { ok } from '@parlour/engine/result';
import type { Session } from '@parlour/engine/session';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { Prompter } from '../../cli/prompter.ts';
import { dismissCoach } from '../coach/remote.ts';

/** A game that line mode plays. */
export type Table<Config, View> = Pick<Session<Config, View>, 'snapshot' | 'play'>;

/** The word that gives up, in place of a guess. */
export const RESIGN = 'resign';

/**
 * Starts a game that cannot be resumed. If a person finishes it at a terminal, it goes into their
 * statistics; a script's games do not.
 */
export function layTable<Config, View>(
  game: OpaqueGame<Config, View>,
  config: Config,
  seed: Seed = freshSeed(),
): Table<Config, View> {
  const moves: RecordedMove[] = [];
  const { version, id } = game;
  const startedAt = new Date().toISOString();
  const record: GameRecord<Config> = {
    version,
    id: freshSeed(),
    game: id,
    config,
    seed,
    startedAt,
    moves,
  };
  let state = game.start(config, seed);
  return {
    snapshot: () => ({ record, view: game.view(state, 0), over: game.isOver(state), notices: [] }),
    async play(text, by = 0) {
      const next = playMove(game, state, text, by);
      if (!next.ok) return next;
      state = next.value;
      moves.push({ by, text });
      if (game.isOver(state) && process.stdin.isTTY) {
        await (await import('../../storage/shelve.ts')).shelveFinished(record);
      }
      return ok(game.view(state, 0));
    },
  };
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

/** Asks whether to play again. */
export async function wantsAnother(prompter: Prompter): Promise<boolean> {
  return /^y/i.test((await prompter.ask('New game, Y/N? ')) ?? '');
}
