import { phrase, type Phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { ReactElement } from 'react';

/** One line of the menu. Its screen is loaded when it is chosen. */
export interface MenuEntry {
  readonly title: Phrase;
  readonly summary: Phrase;
  readonly open: (seed: Seed | undefined) => Promise<ReactElement>;
  /** Replaces the summary if there is a game to come back to. Asked after the first frame. */
  readonly progress?: () => Promise<string | undefined>;
}

export const GAMES: readonly MenuEntry[] = [
  {
    title: phrase('terminal.menu.bulls'),
    summary: phrase('terminal.menu.bulls-summary'),
    open: async (seed) =>
      (await import('../bulls-and-cows/BullsScreen.tsx')).returnToBulls({ seed }),
    progress: async () => (await import('./progress.ts')).roundProgress(),
  },
  {
    title: phrase('terminal.menu.daily'),
    summary: phrase('terminal.menu.daily-summary'),
    open: async () => (await import('../bulls-and-cows/daily/DailyScreen.tsx')).openToday(),
    progress: async () => (await import('./progress.ts')).dailyProgress(),
  },
  {
    title: phrase('terminal.menu.duel'),
    summary: phrase('terminal.menu.duel-summary'),
    open: async (seed) =>
      (await import('../bulls-and-cows/duel/DuelScreen.tsx')).returnToDuel({ seed }),
    progress: async () => (await import('./progress.ts')).duelProgress(),
  },
  {
    title: phrase('option.rules.name.words'),
    summary: phrase('terminal.menu.words-summary'),
    open: async (seed) => (await import('../bulls-and-cows/BullsScreen.tsx')).returnToWords(seed),
  },
  {
    title: phrase('screen.race.title'),
    summary: phrase('terminal.menu.race-summary'),
    open: async (seed) => (await import('../bingo/race/RaceScreen.tsx')).openRace({ seed }),
    progress: async () => (await import('./progress.ts')).raceProgress(),
  },
  {
    title: phrase('terminal.menu.cards'),
    summary: phrase('terminal.menu.cards-summary'),
    open: async () => (await import('../bingo/print/CardsScreen.tsx')).openCards(),
  },
  {
    title: phrase('terminal.menu.night'),
    summary: phrase('terminal.menu.night-summary'),
    open: async (seed) => (await import('../bingo/night/open.tsx')).openNight({ seed }),
    progress: async () => (await import('./progress.ts')).nightProgress(),
  },
  {
    title: phrase('screen.room.join'),
    summary: phrase('terminal.menu.join-summary'),
    open: async () => (await import('../rooms/open.tsx')).askLink(),
  },
];

export const MORE: readonly MenuEntry[] = [
  {
    title: phrase('screen.practice.title'),
    summary: phrase('terminal.menu.practice-summary'),
    open: async (seed) =>
      (await import('../bulls-and-cows/practice/PuzzleScreen.tsx')).returnToPuzzle({ seed }),
  },
  {
    title: phrase('terminal.menu.stats'),
    summary: phrase('terminal.menu.stats-summary'),
    open: async () => (await import('../bulls-and-cows/stats/StatsScreen.tsx')).openStats(),
  },
  {
    title: phrase('terminal.menu.challenge'),
    summary: phrase('terminal.menu.challenge-summary'),
    open: async () =>
      (await import('../bulls-and-cows/challenge/ChallengeScreen.tsx')).openChallenge(),
  },
  {
    title: phrase('terminal.menu.assist'),
    summary: phrase('terminal.menu.assist-summary'),
    open: async () => (await import('../bulls-and-cows/assist/AssistScreen.tsx')).openAssist(),
  },
  {
    title: phrase('terminal.menu.lottery'),
    summary: phrase('terminal.menu.lottery-summary'),
    open: async (seed) => (await import('../bingo/lottery/LotteryScreen.tsx')).openLottery(seed),
  },
  {
    title: phrase('terminal.menu.odds'),
    summary: phrase('terminal.menu.odds-summary'),
    open: async () => (await import('../bingo/odds/OddsScreen.tsx')).openOdds(),
  },
  {
    title: phrase('terminal.menu.bingo'),
    summary: phrase('terminal.menu.bingo-summary'),
    open: async (seed) => (await import('../bingo/BingoScreen.tsx')).openBingo({ seed }),
    progress: async () => (await import('./progress.ts')).gameProgress(),
  },
];
