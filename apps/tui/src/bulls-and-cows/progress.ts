import { bullsGame, duelGame, readDiary } from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import { platform } from '../storage/platform.ts';
import { latestBegun } from '../storage/latest.ts';
import { today } from './daily/today.ts';

export async function roundProgress(): Promise<string | undefined> {
  const guesses = (await latestBegun(bullsGame, 'playing'))?.view.clues.length;
  return guesses ? `Resume at guess ${guesses + 1}` : undefined;
}

export async function duelProgress(): Promise<string | undefined> {
  return (await latestBegun(duelGame, 'playing')) && 'Resume your duel';
}

export async function dailyProgress(): Promise<string | undefined> {
  const { days, streak } = await readDiary(platform.store, today());
  const { status, guesses = 0 } = days.at(-1) ?? {};
  if (status === 'playing') return `Resume at guess ${guesses + 1}`;
  if (status === 'won') return `Solved in ${guesses} · streak ${streak.current}`;
  return streak.current > 0 ? `Keep your streak of ${counted(streak.current, 'day')}` : undefined;
}
