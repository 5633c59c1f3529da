import {
  describeDuels,
  describeOutcome,
  describeUnreadable,
  formatGuesses,
  localDay,
  nameRound,
  OPPONENT_NAMES,
  subjectOf,
  type DuelView,
  type Period,
  type Round,
  type Stats,
} from '@parlour/engine/internal/bulls-and-cows';
import { oldestFirst, playedAt } from '@parlour/engine/internal/shared';
import { list, lower, phrase, say, t } from '@parlour/messages';

export type Duel = Stats['recentDuels'][number];

export const NO_GAMES = phrase('terminal.stats.no-games');

/** The totals, the streaks, any games left out and the duels, a line each. */
export function describeTotals(stats: Stats): string[] {
  const { played, won, assisted, streak, dailyStreak, unreadable, duels } = stats;
  const scores = duels.map((against) => list(describeDuels(against), ' '));
  return [
    t('terminal.stats.totals', { played, assisted, won }),
    t('terminal.stats.streaks', {
      ...streak,
      daily: dailyStreak.current,
      longestDaily: dailyStreak.longest,
    }),
    unreadable > 0 && say(describeUnreadable(unreadable)),
    duels.length > 0 && t('terminal.stats.duels-won', { scores: list(scores, ', ') }),
  ].filter((line) => line !== false);
}

export function isBlank({ played, duels, unreadable }: Stats): boolean {
  return played + duels.length + unreadable === 0;
}

export function dayOf(moment: string): string {
  return localDay(new Date(moment));
}

export function describePeriod(
  { from, rounds, meanGuesses }: Period,
  lost?: number,
  isEstimate = false,
): string {
  const facts = { day: dayOf(from), wins: rounds, mean: formatGuesses(meanGuesses) };
  if (lost === undefined) return t('terminal.stats.period', facts);
  const number = formatGuesses(lost);
  const grade = isEstimate ? phrase('review.about', { number }) : number;
  return t('terminal.stats.graded-period', { ...facts, lost: grade });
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
    const opponent = lower(OPPONENT_NAMES[game.view.opponent]);
    return [date, t('terminal.stats.duel-kind', { opponent }), describeEnd(game.view)];
  }
  const { status, clues, assisted } = game.view;
  const outcome = describeOutcome(status, clues.length);
  const how = assisted ? t('terminal.stats.assisted-outcome', { outcome }) : say(outcome);
  return [date, say(nameRound(game)), how];
}

function describeEnd(view: DuelView): string {
  const { turn, sides, gaveUp } = view;
  if (gaveUp !== undefined) return t('terminal.stats.duel-given-up', subjectOf(view, gaveUp));
  const guesses = sides[turn.seat]!.clues.length;
  return t('terminal.stats.duel-won', { ...subjectOf(view, turn.seat), guesses });
}
