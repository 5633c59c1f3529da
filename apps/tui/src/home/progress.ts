import { bingoGame } from '@parlour/engine/internal/bingo';
import { bullsGame, duelGame, readDiary } from '@parlour/engine/internal/bulls-and-cows';
import { nightGame } from '@parlour/engine/internal/night';
import { counted, readShelf } from '@parlour/engine/internal/shared';
import { lastHosted } from '../bingo/night/nights.ts';
import { today } from '../bulls-and-cows/daily/days.ts';
import { latestBegun } from '../storage/latest.ts';
import { platform } from '../storage/platform.ts';
import { lastResult } from '../storage/results.ts';

const RESULT = 'Your last result, then a new game';

export async function roundProgress(): Promise<string | undefined> {
  if (await lastResult(bullsGame)) return RESULT;
  const guesses = (await latestBegun(bullsGame, 'playing'))?.view.clues.length;
  return guesses ? `Resume at guess ${guesses + 1}` : undefined;
}

export async function duelProgress(): Promise<string | undefined> {
  if (await lastResult(duelGame)) return RESULT;
  return (await latestBegun(duelGame, 'playing')) && 'Resume your duel';
}

export async function dailyProgress(): Promise<string | undefined> {
  const { days, streak } = await readDiary(platform.store, today());
  const { status, guesses = 0 } = days.at(-1) ?? {};
  if (status === 'playing') return `Resume at guess ${guesses + 1}`;
  if (status === 'won') return `✓ Solved today in ${guesses} · streak ${streak.current}`;
  if (status === 'given-up') return 'Given up today. Back tomorrow';
  return streak.current > 0 ? `Keep your streak of ${counted(streak.current, 'day')}` : undefined;
}

export async function gameProgress(): Promise<string | undefined> {
  if (await lastResult(bingoGame)) return RESULT;
  const game = await latestBegun(bingoGame, 'playing');
  return game && `Resume at ball ${game.view.called.length + 1}`;
}

export async function nightProgress(): Promise<string | undefined> {
  const [latest] = lastHosted(['playing']);
  if (!latest) return undefined;
  const { games } = await readShelf(nightGame, platform.store, 'playing');
  const view = games.find(({ record }) => record.id === latest.id)?.view;
  return view && `Resume game ${view.game} of ${view.games}`;
}
