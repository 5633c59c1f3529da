import { list, phrase, type Words } from '@parlour/messages';
import { nameVariant, ROUND_OPTIONS } from '../config.ts';
import { tagsOf } from '../../options.ts';
import { puzzleNumber } from '../daily/calendar.ts';
import { formatGuesses } from '../words.ts';
import type { DuelStats } from './stats.ts';
import type { Round, VariantStats } from './variant.ts';

export const ASSISTED_NOTE = phrase('stats.assisted-note');

/** The kind of a finished round: "daily #3, hard", "classic". */
export function nameRound({ record: { config } }: Round): Words {
  if (!config.date) return nameVariant(config);
  const number = puzzleNumber(config.date);
  const [rules, ...modes] = tagsOf(ROUND_OPTIONS, config);
  return list([phrase('stats.daily-round', { number }), !!config.words && rules!, ...modes], ', ');
}

/** The mean of a kind of round, beside that of perfect play. */
export function describeMean({ meanGuesses, perfect }: VariantStats): Words {
  const own = meanGuesses
    ? phrase('stats.own-mean', { mean: formatGuesses(meanGuesses) })
    : phrase('stats.no-mean');
  const best =
    perfect && phrase('stats.perfect-mean', { mean: formatGuesses(perfect.meanGuesses) });
  return list([own, best], ' ');
}

/** The duels won against one kind of opponent: "2 of 3", "against medium". */
export function describeDuels(duels: DuelStats): [score: Words, against: Words] {
  const { opponent, won, played, assisted } = duels;
  return [
    phrase('stats.duels-score', { won, played }),
    phrase('stats.duels-against', { opponent, assisted }),
  ];
}

export function describeUnreadable(games: number): Words {
  return phrase('stats.left-out', { games });
}
