import { counted, formatNumber } from '../../words.ts';
import { prizesOf, type BingoConfig } from '../config.ts';
import { FORMATS, type Format } from '../formats.ts';
import type { Odds } from './odds.ts';
import { oneTicketOdds } from './winning-sets.ts';
import type { PacedQuestion } from './paced-question.ts';

const SCALES = ['million', 'billion', 'trillion', 'quadrillion', 'quintillion'];

/** A probability as people say it: "1 in 23", "1 in 286 billion", "91%", "certain". */
export function describeChance(probability: number): string {
  if (probability === 0) return 'impossible';
  if (probability === 1) return 'certain';
  if (probability > 0.995) return 'over 99%';
  return probability > 0.25
    ? `${Math.round(100 * probability)}%`
    : `1 in ${roughly(1 / probability)}`;
}

/** One ticket's chance of each prize of a game, in words, keyed by the id of the prize's pattern. */
export function prizeChances(config: BingoConfig): Record<string, string> {
  const chances = prizesOf(config).map(({ pattern }) => {
    const { probability } = oneTicketOdds(FORMATS[config.format], pattern)(config.balls);
    return [pattern.id, describeChance(probability)] as const;
  });
  return Object.fromEntries(chances);
}

/** Says how rare a full ticket is, so that nobody takes its absence for a fault. */
export function fullTicketNote(format: Format, balls: number): string {
  const { probability } = oneTicketOdds(format, format.prizes.at(-1)!.pattern)(balls);
  if (probability === 0)
    return `${counted(balls, 'ball is', 'balls are')} too few for a full ticket.`;
  if (probability === 1) return `With all ${balls} balls drawn, every ticket is full.`;
  return `A full ticket by ${balls} balls is a 1 in ${roughly(1 / probability)} event.`;
}

/** How long so many calls take: "40 seconds", "3 minutes". */
export function describeDuration(calls: number, secondsPerCall: number): string {
  const seconds = calls * secondsPerCall;
  if (seconds < 90) return counted(Math.round(seconds), 'second');
  return `${seconds < 570 ? Number((seconds / 60).toFixed(1)) : Math.round(seconds / 60)} minutes`;
}

/** The answer to an organiser's question, as sentences. An estimate gives its errors. */
export function describeOdds(
  { format, tickets, balls, seconds }: PacedQuestion,
  { probability, meanCalls, calls, tieRate, error }: Odds,
): { length: string; range: string; chance: string; ties?: string; estimate?: string } {
  const time = (count: number): string => describeDuration(count, seconds);
  const points = (share: number): string => `±${Number((100 * share).toPrecision(2))} points`;
  // Games that a simulation never saw are not impossible, and rounding is not certainty.
  const isSure =
    balls === FORMATS[format].balls ||
    (!error?.probability && (probability === 0 || tickets === 1));
  const chance = (share: number, sure: boolean): string =>
    share === 0 && !sure ? 'under 1%' : describeChance(share === 1 && !sure ? 0.999 : share);
  return {
    length: `The first win takes ${meanCalls.toFixed(1)} calls on average: ${time(meanCalls)} at ${counted(seconds, 'second')} a call.`,
    range: `Nine games in ten end between call ${calls.early} and call ${calls.late} (${time(calls.early)} to ${time(calls.late)}).`,
    chance: `Chance of a win by ball ${balls}: ${chance(probability, isSure)}.`,
    ...(tickets > 1 && { ties: `Chance of a tie: ${chance(tieRate, false)}.` }),
    ...(error && {
      estimate: `These are estimates: ±${Number(error.meanCalls.toPrecision(2))} calls, ${points(error.probability)} on the win and ${points(error.tieRate)} on ties.`,
    }),
  };
}

function roughly(number: number): string {
  const thousands = Math.floor(Math.log10(number) / 3);
  const scale = SCALES[thousands - 2];
  if (scale) return `${Number((number / 1000 ** thousands).toPrecision(3))} ${scale}`;
  return number < 10 ? String(Number(number.toFixed(1))) : formatNumber(Math.round(number));
}
