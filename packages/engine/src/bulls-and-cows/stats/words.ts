import { counted, formatNumber } from '../../words.ts';
import { nameVariant } from '../config.ts';
import { puzzleNumber } from '../daily/calendar.ts';
import { formatGuesses } from '../words.ts';
import type { DuelStats } from './stats.ts';
import type { Round, VariantStats } from './variant.ts';

export const ASSISTED_NOTE =
  'A round with the coach is assisted, as is one whose secret you chose or had met before. They ' +
  'count towards neither your average, your skill nor your wins in a row.';

/** The kind of a finished round: "daily #3, hard", "classic". */
export function nameRound({ record: { config } }: Round): string {
  if (!config.date) return nameVariant(config);
  return `daily #${puzzleNumber(config.date)}${config.hard ? ', hard' : ''}`;
}

/** The mean of a kind of round, beside that of perfect play. */
export function describeMean({ meanGuesses, perfect }: VariantStats): string {
  const own = meanGuesses
    ? `You average ${formatGuesses(meanGuesses)} guesses.`
    : 'No unassisted win yet.';
  return perfect ? `${own} Perfect play averages ${formatGuesses(perfect.meanGuesses)}.` : own;
}

/** The duels won against one kind of opponent: "2 of 3", "against medium". */
export function describeDuels(duels: DuelStats): [score: string, against: string] {
  const { opponent, won, played, assisted } = duels;
  const against = opponent === 'friend' ? 'as Player 1' : `against ${opponent}`;
  const aside = assisted > 0 ? ` (${formatNumber(assisted)} assisted)` : '';
  return [`${formatNumber(won)} of ${formatNumber(played)}`, against + aside];
}

export function describeUnreadable(games: number): string {
  return `Left out as damaged or too new: ${counted(games, 'game')}.`;
}
