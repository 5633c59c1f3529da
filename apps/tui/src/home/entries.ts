import type { Seed } from '@parlour/rng/seed';
import type { ReactElement } from 'react';

/** One line of the menu. Its screen is loaded when it is chosen. */
export interface MenuEntry {
  readonly title: string;
  readonly summary: string;
  readonly open: (seed: Seed | undefined) => Promise<ReactElement>;
}

/** The menu, from the top. */
export const ENTRIES: readonly MenuEntry[] = [
  {
    title: 'Bulls and Cows',
    summary: 'Crack the secret in few guesses',
    open: async (seed) => (await import('../bulls-and-cows/BullsScreen.tsx')).openBulls({ seed }),
  },
  {
    title: 'Bingo',
    summary: 'One ticket, three prizes',
    open: async (seed) => (await import('../bingo/BingoScreen.tsx')).openBingo({ seed }),
  },
  {
    title: 'Bingo lottery',
    summary: 'Many tickets under one draw',
    open: async (seed) => (await import('../bingo/LotteryScreen.tsx')).openLottery(seed),
  },
];
