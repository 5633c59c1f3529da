// Apart from the forecast itself, so that a page need not load what its worker does.
import { figure, phrase, type Words } from '@parlour/messages';
import { describeChance } from '../../odds/words.ts';
import type { GamePlan } from '../plan.ts';

/** As much of a game as its forecast depends on, so that typing a reward starts no work. */
export function termsOf({ format, together, skipColumns, prizes }: GamePlan): GamePlan {
  return {
    format,
    together,
    skipColumns,
    prizes: prizes.map(({ pattern, within, twoCards }) => ({ pattern, within, twoCards })),
  };
}

/** A forecast may be an estimate, so it calls nothing impossible or certain. */
export function describeForecastChance(probability: number): Words {
  return probability === 0
    ? phrase('odds.chance.under', { share: figure(0.01, { style: 'percent' }) })
    : describeChance(Math.min(probability, 0.999));
}
