import { uniqueNumbers } from '@parlour/rng/shuffle';
import { openStream } from '@parlour/rng/stream';
import type { Steps } from '../../steps.ts';
import { formatOf } from '../format-of.ts';
import type { Format } from '../formats.ts';
import { numberSets } from '../odds/calculate.ts';
import { contestOf } from '../odds/contenders.ts';
import { firstOrTied } from '../odds/first-or-tied.ts';
import { shareMargin } from '../odds/margin.ts';
import { patternOf } from '../odds/question.ts';
import { dealCells } from '../tickets/deal.ts';
import { countLastDigits } from '../tickets/item-sets.ts';
import type { RaceConfig } from './config.ts';
import { strideOf } from './state.ts';

/** All that a race's chance depends on. */
export type RaceQuestion = Pick<RaceConfig, 'format' | 'pattern' | 'cards' | 'rivals'>;

/** The chance, before the first ball, that no rival's card is complete before one of the player's. */
export interface RaceChance {
  readonly probability: number;
  /** How far it may be off: 0 if it is exact, and otherwise a bound or two standard errors. */
  readonly error: number;
}

/** An estimate deals about this many cards: a second's work. A deck's are slower to deal. */
const CARDS_DEALT = { numbers: 500_000, deck: 40_000 };
const GAMES_PER_STEP = 25;

/** If twins could move the sum by more than this, dealing real series says more. */
const MOST_BIAS = 0.015;

export function* raceChanceSteps(question: RaceQuestion): Steps<RaceChance> {
  const { cards, rivals } = question;
  const format = formatOf(question.format);
  const error = twinBias(format, cards * (rivals + 1));
  if (format.strip || error > MOST_BIAS) return yield* estimate(format, question);
  const probability = yield* firstOrTied(format, patternOf(question), cards, cards * rivals);
  return { probability, error };
}

/** The sum takes cards as independent. A series differs from that only where it avoids a twin. */
function twinBias(format: Format, cards: number): number {
  if (!format.fingerprint && !format.redrawsTwins) return 0;
  const kinds = format.fingerprint ? countLastDigits(format) : numberSets(format);
  return kinds === 1 ? 0 : (cards * (cards - 1)) / 2 / kinds;
}

function* estimate(format: Format, question: RaceQuestion): Steps<RaceChance> {
  const { cards, rivals } = question;
  const stride = strideOf(format, question);
  const dealt = stride * (rivals + 1);
  const games = Math.round(CARDS_DEALT[format.fingerprint ? 'deck' : 'numbers'] / dealt);
  const contest = contestOf(format, patternOf(question), dealt);
  const draws = openStream('race', 'chance');
  const callOfBall = new Uint16Array(format.balls + 1);
  let firsts = 0;
  for (let game = 0; game < games; game++) {
    callOfBall.set(uniqueNumbers(draws, format.balls, 1, format.balls), 1);
    const wins = contest(dealCells(format, `race ${game}`, dealt), callOfBall);
    const own = Math.min(...wins.subarray(0, cards));
    if (wins.every((call, serial) => call >= own || serial % stride >= cards)) firsts++;
    if (game % GAMES_PER_STEP === 0) yield game / games;
  }
  return { probability: firsts / games, error: shareMargin(firsts / games, games) };
}
