import { bingoGame } from '@parlour/engine/internal/bingo';
import { latestBegun } from '../storage/latest.ts';

/** The menu's words for an unfinished game, if there is one. */
export async function gameProgress(): Promise<string | undefined> {
  const game = await latestBegun(bingoGame, 'playing');
  return game && `Resume at ball ${game.view.called.length + 1}`;
}
