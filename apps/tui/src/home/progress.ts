import { bingoGame, raceGame } from '@parlour/engine/internal/bingo';
import { bullsGame, duelGame, readDiary } from '@parlour/engine/internal/bulls-and-cows';
import { nightGame } from '@parlour/engine/internal/night';
import { readShelf } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { lastHosted } from '../bingo/night/nights.ts';
import { today } from '../bulls-and-cows/daily/days.ts';
import { latestBegun } from '../storage/latest.ts';
import { platform } from '../storage/platform.ts';
import { lastResult } from '../storage/results.ts';

export async function roundProgress(): Promise<string | undefined> {
  if (await lastResult(bullsGame)) return t('terminal.menu.last-result');
  const guesses = (await latestBegun(bullsGame, 'playing'))?.view.clues.length;
  return guesses ? t('terminal.menu.resume-guess', { guess: guesses + 1 }) : undefined;
}

export async function duelProgress(): Promise<string | undefined> {
  if (await lastResult(duelGame)) return t('terminal.menu.last-result');
  return (await latestBegun(duelGame, 'playing')) && t('terminal.menu.resume-duel');
}

export async function dailyProgress(): Promise<string | undefined> {
  const { days, streak } = await readDiary(platform.store, today());
  const { status, guesses = 0 } = days.at(-1) ?? {};
  if (status === 'playing') return t('terminal.menu.resume-guess', { guess: guesses + 1 });
  if (status === 'won') return t('terminal.menu.daily-solved', { guesses, streak: streak.current });
  if (status === 'given-up') return t('terminal.menu.daily-given-up');
  return streak.current > 0 ? t('terminal.menu.keep-streak', { days: streak.current }) : undefined;
}

export async function gameProgress(): Promise<string | undefined> {
  if (await lastResult(bingoGame)) return t('terminal.menu.last-result');
  const game = await latestBegun(bingoGame, 'playing');
  return game && t('terminal.menu.resume-ball', { ball: game.view.called.length + 1 });
}

export async function raceProgress(): Promise<string | undefined> {
  if (await lastResult(raceGame)) return t('terminal.menu.last-result');
  const race = await latestBegun(raceGame, 'playing');
  return race && t('terminal.menu.resume-ball', { ball: race.view.calls });
}

export async function nightProgress(): Promise<string | undefined> {
  const [latest] = lastHosted(['playing']);
  if (!latest) return undefined;
  const { games } = await readShelf(nightGame, platform.store, 'playing');
  const view = games.find(({ record }) => record.id === latest.id)?.view;
  return view && t('terminal.menu.resume-night', { game: view.game, games: view.games });
}
