import { formatGuesses } from '@parlour/engine/bulls-and-cows/coach/verdicts';
import { nameVariant } from '@parlour/engine/bulls-and-cows/config';
import { localDay, puzzleNumber } from '@parlour/engine/bulls-and-cows/daily/calendar';
import type { DuelStats, Round, Stats } from '@parlour/engine/bulls-and-cows/stats/stats';
import type { Period, VariantStats } from '@parlour/engine/bulls-and-cows/stats/variant';
import { counted, formatNumber } from '@parlour/engine/words';

/** What stands in for statistics before there are any. */
export const NO_GAMES = 'No finished games yet. Play a round, and it shows up here.';

/** The totals, the streaks and any games left out, a line each. */
export function describeTotals({
  played,
  won,
  assisted,
  streak,
  dailyStreak,
  unreadable,
}: Stats): string[] {
  return [
    `${counted(played, 'round')} played, ${formatNumber(won)} won, ${formatNumber(assisted)} assisted.`,
    `Wins in a row: ${formatNumber(streak.current)} (longest ${formatNumber(streak.longest)}). ` +
      `Daily streak: ${dailyStreak.current} (longest ${dailyStreak.longest}).`,
    ...(unreadable > 0 ? [`Left out as damaged or too new: ${counted(unreadable, 'game')}.`] : []),
  ];
}

/** "Duels won: 2 of 3 against medium." */
export function describeDuels(duels: readonly DuelStats[]): string {
  const scores = duels.map(({ opponent, won, played }) => {
    const against = opponent === 'friend' ? 'as Player 1' : `against ${opponent}`;
    return `${formatNumber(won)} of ${formatNumber(played)} ${against}`;
  });
  return `Duels won: ${scores.join(', ')}.`;
}

/** The mean of a kind of round, beside that of perfect play. */
export function describeMean({ meanGuesses, perfect }: VariantStats): string {
  const own = meanGuesses
    ? `You take ${formatGuesses(meanGuesses)} guesses on average`
    : 'No unassisted win yet';
  return `${own}${perfect ? `; perfect play takes ${formatGuesses(perfect.meanGuesses)}` : ''}.`;
}

/** The local date of a moment in a record. */
export function dayOf(moment: string): string {
  return localDay(new Date(moment));
}

/** A period of play in a sentence, with its grade if it has one. */
export function describePeriod({ from, rounds, meanGuesses }: Period, lost?: number): string {
  const grade = lost === undefined ? '' : `, ${formatGuesses(lost)} lost to choices`;
  return `From ${dayOf(from)}: ${counted(rounds, 'win')}, ${formatGuesses(meanGuesses)} guesses on average${grade}.`;
}

/** A finished round as its date, its kind and how it went. */
export function describeRound({
  record,
  view,
}: Round): [date: string, kind: string, outcome: string] {
  const { date, hard } = record.config;
  const kind = date
    ? `daily #${puzzleNumber(date)}${hard ? ', hard' : ''}`
    : nameVariant(record.config);
  const outcome = `${view.status === 'won' ? 'won in' : 'gave up after'} ${view.clues.length}`;
  return [dayOf(record.startedAt), kind, `${outcome}${view.assisted ? ', assisted' : ''}`];
}
