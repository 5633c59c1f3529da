import {
  describeDuels,
  describeOutcome,
  describeUnreadable,
  formatGuesses,
  localDay,
  nameRound,
  type Period,
  type Round,
  type Stats,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted, formatNumber, oldestFirst, playedAt } from '@parlour/engine/internal/shared';

export type Duel = Stats['recentDuels'][number];

export const NO_GAMES = 'No finished games yet. Play a round, and it shows up here.';

/** The totals, the streaks, any games left out and the duels, a line each. */
export function describeTotals(stats: Stats): string[] {
  const { played, won, assisted, streak, dailyStreak, unreadable, duels } = stats;
  const scores = duels.map((against) => describeDuels(against).join(' '));
  return [
    `${counted(played, 'round')} played (${formatNumber(assisted)} assisted), ${formatNumber(won)} won.`,
    `Wins in a row: ${formatNumber(streak.current)} (longest ${formatNumber(streak.longest)}). ` +
      `Daily streak: ${dailyStreak.current} (longest ${dailyStreak.longest}).`,
    unreadable > 0 && describeUnreadable(unreadable),
    duels.length > 0 && `Duels won: ${scores.join(', ')}.`,
  ].filter((line) => line !== false);
}

export function isBlank({ played, duels, unreadable }: Stats): boolean {
  return played + duels.length + unreadable === 0;
}

export function dayOf(moment: string): string {
  return localDay(new Date(moment));
}

export function describePeriod({ from, rounds, meanGuesses }: Period, lost?: number): string {
  const grade = lost === undefined ? '' : `, ${formatGuesses(lost)} lost to choices`;
  return `From ${dayOf(from)}: ${counted(rounds, 'win')}, ${formatGuesses(meanGuesses)} guesses on average${grade}.`;
}

/** The latest rounds and duels together, newest first. */
export function recentGames({ recent, recentDuels }: Stats): (Round | Duel)[] {
  return [...recent, ...recentDuels].sort((one, other) => oldestFirst(other, one));
}

export function isDuel(game: Round | Duel): game is Duel {
  return 'sides' in game.view;
}

/** A finished game as its date, its kind and how it went. */
export function describeGame(game: Round | Duel): [date: string, kind: string, outcome: string] {
  const date = dayOf(playedAt(game.record));
  if (isDuel(game)) {
    const { opponent, message } = game.view;
    const outcome = message.replace(/^(You|The)/, (word) => word.toLowerCase()).slice(0, -1);
    return [date, `duel, ${opponent}`, outcome];
  }
  const { status, clues, assisted } = game.view;
  const outcome = describeOutcome(status, clues.length) + (assisted ? ', assisted' : '');
  return [date, nameRound(game), outcome];
}
