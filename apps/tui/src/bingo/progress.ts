import { bingoGame } from '@parlour/engine/internal/bingo';
import { latestBegun } from '../storage/latest.ts';

export async function gameProgress(): Promise<string | undefined> {
  const game = await latestBegun(bingoGame, 'playing');
  return game && `Resume at ball ${game.view.called.length + 1}`;
}
