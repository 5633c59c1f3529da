import type { Seed } from '@parlour/rng/seed';
import type { ReactElement } from 'react';

/** One line of the menu. Its screen is loaded when it is chosen. */
export interface MenuEntry {
  readonly title: string;
  readonly summary: string;
  readonly open: (seed: Seed | undefined) => Promise<ReactElement>;
  /** Replaces the summary if there is a game to come back to. Asked after the first frame. */
  readonly progress?: () => Promise<string | undefined>;
}

export const GAMES: readonly MenuEntry[] = [
  {
    title: 'Bulls and Cows',
    summary: 'Crack the secret in few guesses',
    open: async (seed) =>
      (await import('../bulls-and-cows/BullsScreen.tsx')).returnToBulls({ seed }),
    progress: async () => (await import('./progress.ts')).roundProgress(),
  },
  {
    title: 'Daily puzzle',
    summary: 'One secret a day, the same for all',
    open: async () => (await import('../bulls-and-cows/daily/DailyScreen.tsx')).openToday(),
    progress: async () => (await import('./progress.ts')).dailyProgress(),
  },
  {
    title: 'Duel',
    summary: 'Race the computer or a friend',
    open: async (seed) =>
      (await import('../bulls-and-cows/duel/DuelScreen.tsx')).returnToDuel({ seed }),
    progress: async () => (await import('./progress.ts')).duelProgress(),
  },
  {
    title: 'Bingo',
    summary: 'One ticket, in five formats',
    open: async (seed) => (await import('../bingo/BingoScreen.tsx')).openBingo({ seed }),
    progress: async () => (await import('./progress.ts')).gameProgress(),
  },
  {
    title: 'Bingo night',
    summary: 'Print, call and verify for a hall',
    open: async (seed) => (await import('../bingo/night/open.tsx')).openNight({ seed }),
    progress: async () => (await import('./progress.ts')).nightProgress(),
  },
  {
    title: 'Join a room',
    summary: 'Bingo or a duel, by its link',
    open: async () => (await import('../rooms/open.tsx')).askLink(),
  },
];

export const MORE: readonly MenuEntry[] = [
  {
    title: 'Statistics',
    summary: 'Your guesses against perfect play',
    open: async () => (await import('../bulls-and-cows/stats/StatsScreen.tsx')).openStats(),
  },
  {
    title: 'Challenge',
    summary: 'Set a friend a secret of your own',
    open: async () =>
      (await import('../bulls-and-cows/challenge/ChallengeScreen.tsx')).openChallenge(),
  },
  {
    title: 'Assistant',
    summary: 'Best guesses for a game elsewhere',
    open: async () => (await import('../bulls-and-cows/assist/AssistScreen.tsx')).openAssist(),
  },
  {
    title: 'Bingo lottery',
    summary: 'Many tickets under one draw',
    open: async (seed) => (await import('../bingo/lottery/LotteryScreen.tsx')).openLottery(seed),
  },
  {
    title: 'Bingo odds',
    summary: 'How long a game will take',
    open: async () => (await import('../bingo/odds/OddsScreen.tsx')).openOdds(),
  },
];
