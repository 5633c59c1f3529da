import { lower, phrase, type Words } from '@parlour/messages';
import { prizesOf } from '../config.ts';
import { formatOf, type Formatted } from '../format-of.ts';
import { calculateOdds } from './calculate.ts';

/**
 * What a host can expect of a deck: "With 30 items and 28 cards, the first line comes after about 10
 * calls; 3 games in 10 tie." It is quick enough to follow typing. The pattern defaults to a line.
 */
export function describeDeckGame(
  game: Formatted,
  pattern: string | undefined,
  cards: number,
): Words {
  const format = formatOf(game);
  const prize = prizesOf({ format: format.id, pattern })[0]!;
  const question = { tickets: Math.max(cards, 1), balls: format.balls };
  const { meanCalls, tieRate } = calculateOdds(format, prize.pattern, question);
  const id = prize.pattern.id;
  const values = {
    items: format.balls,
    calls: Math.round(meanCalls),
    kind: id === 'line' || id === 'full' ? id : 'other',
    prize: lower(prize.name),
  };
  if (cards <= 1) return phrase('odds.deck.one', values);
  const ties = Math.round(10 * tieRate);
  return phrase('odds.deck.many', {
    ...values,
    cards,
    ties: tieRate === 1 ? phrase('odds.deck.always-ties') : phrase('odds.deck.ties', { ties }),
  });
}
