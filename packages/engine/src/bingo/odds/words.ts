import { decimal, figure, list, phrase, type Words } from '@parlour/messages';
import { prizesOf, type BingoConfig } from '../config.ts';
import { formatOf } from '../format-of.ts';
import type { Format } from '../formats.ts';
import type { Odds } from './odds.ts';
import { oneTicketOdds } from './winning-sets.ts';
import type { PacedQuestion } from './paced-question.ts';
import { patternOf, type OddsQuestion } from './question.ts';
import { ballsCalled, canTie, handOf } from './rules.ts';

const SCALES = ['million', 'billion', 'trillion', 'quadrillion', 'quintillion'] as const;

/** A probability as people say it: "1 in 23", "1 in 286 billion", "91%", "certain". */
export function describeChance(probability: number): Words {
  if (probability === 0) return phrase('odds.chance.impossible');
  if (probability === 1) return phrase('odds.chance.certain');
  if (probability > 0.995) return phrase('odds.chance.over', { share: percent(0.99) });
  if (probability > 0.25) return percent(probability);
  return phrase('odds.chance.one-in', { count: roughly(1 / probability) });
}

/** One ticket's chance of each prize of a game, in words, keyed by the id of the prize's pattern. */
export function prizeChances(config: BingoConfig): Record<string, Words> {
  const chances = prizesOf(config).map(({ pattern }) => {
    const { probability } = oneTicketOdds(formatOf(config), pattern)(config.balls);
    return [pattern.id, describeChance(probability)] as const;
  });
  return Object.fromEntries(chances);
}

/** Says how rare a full ticket is, so that nobody takes its absence for a fault. */
export function fullTicketNote(format: Format, balls: number): Words {
  const { probability } = oneTicketOdds(format, format.prizes.at(-1)!.pattern)(balls);
  if (probability === 0) return phrase('odds.full-ticket.impossible', { balls });
  if (probability === 1) return phrase('odds.full-ticket.certain', { balls });
  return phrase('odds.full-ticket.chance', { balls, count: roughly(1 / probability) });
}

/** How long so many calls take, rounded and in the unit that people would use. */
export function durationOf(
  calls: number,
  secondsPerCall: number,
): { amount: number; unit: 'second' | 'minute' } {
  const seconds = calls * secondsPerCall;
  if (seconds < 90) return { amount: Math.round(seconds), unit: 'second' };
  const amount = seconds < 570 ? Number((seconds / 60).toFixed(1)) : Math.round(seconds / 60);
  return { amount, unit: 'minute' };
}

/** The answer to an organiser's question, as sentences. An estimate gives its errors. */
export function describeOdds(
  question: PacedQuestion,
  { probability, meanCalls, calls: { early, late }, tieRate, error }: Odds,
): { length: Words; range: Words; chance: Words; ties?: Words; estimate?: Words } {
  const { tickets, balls, seconds } = question;
  const time = (calls: number): Words => phrase('odds.duration', durationOf(calls, seconds));
  // Games that a simulation never saw are not impossible, and rounding is not certainty.
  const isSure =
    balls >= countCalled(question) || (!error?.probability && (probability === 0 || tickets === 1));
  const chance = (share: number, sure: boolean): Words =>
    share === 0 && !sure
      ? phrase('odds.chance.under', { share: percent(0.01) })
      : describeChance(share === 1 && !sure ? 0.999 : share);
  return {
    length: phrase('odds.length', { calls: decimal(meanCalls, 1), time: time(meanCalls), seconds }),
    range: phrase('odds.range', { early, late, from: time(early), to: time(late) }),
    chance: phrase('odds.win-by', { ball: balls, chance: chance(probability, isSure) }),
    ...(canTie(question) && { ties: phrase('odds.tie', { chance: chance(tieRate, false) }) }),
    ...(error && {
      estimate: phrase('odds.estimate', {
        calls: twoDigits(error.meanCalls),
        win: twoDigits(100 * error.probability),
        tie: twoDigits(100 * error.tieRate),
      }),
    }),
  };
}

/** The house rules in force, as sentences, if there are any. */
export function describeRules(question: OddsQuestion): Words | undefined {
  const [balls, all] = [countCalled(question), formatOf(question).balls];
  const hand = handOf(question);
  const rules = [
    question.skipColumns &&
      (balls < all
        ? phrase('odds.rules.skipped', { balls, all })
        : phrase('odds.rules.none-skipped')),
    hand !== undefined && phrase('odds.rules.two-cards', { count: hand }),
  ];
  return rules.some(Boolean) ? list(rules, ' ') : undefined;
}

function countCalled(question: OddsQuestion): number {
  return ballsCalled(formatOf(question), [patternOf(question)], question).length;
}

/** An expected number of winners: "15,087", "4.1", "under 0.01". */
export function formatExpected(winners: number): Words {
  if (winners > 0 && winners < 0.01)
    return phrase('lottery.expected-under', { count: figure(0.01) });
  return winners < 10 ? twoDigits(winners) : figure(Math.round(winners));
}

/** A number that is only known roughly, such as a margin of error: "0.046", "12". */
export function twoDigits(number: number): Words {
  return figure(number, { maximumSignificantDigits: 2 });
}

function percent(share: number): Words {
  return figure(share, { style: 'percent' });
}

function roughly(number: number): Words {
  const thousands = Math.floor(Math.log10(number) / 3);
  const scale = SCALES[thousands - 2];
  if (!scale) return figure(number < 10 ? Number(number.toFixed(1)) : Math.round(number));
  const count = Number((number / 1000 ** thousands).toPrecision(3));
  return phrase('odds.large-number', { scale, count });
}
