import { commitTo } from '@parlour/rng/commitment';
import type { Seed } from '@parlour/rng/seed';
import { deriveSeed } from '@parlour/rng/stream';
import { drawBalls } from '../../draw.ts';
import { formatOf } from '../../format-of.ts';
import { isTogether, type GamePlan } from '../plan.ts';

// Stored nights and the commitments that halls have kept depend on what these give. It must never change.

const VERSION = 1;
const SERIES_LENGTH = 8;

/** The series code of a night that was given none. It tells nothing about the draws. */
export function seriesOf(nightSeed: Seed): Seed {
  return deriveSeed(nightSeed, 'series').slice(0, SERIES_LENGTH);
}

/** The secret behind one game's balls. Revealing it tells nothing about the other games. */
export function drawSeedOf(nightSeed: Seed, game: number): Seed {
  return deriveSeed(nightSeed, `game ${game}`);
}

/** What the hall sees before the first ball. It fixes the cards, the rules and the draw's seed. */
export function commitmentOf(
  series: Seed,
  lastBall: boolean,
  plan: GamePlan,
  drawSeed: Seed,
): string {
  const patterns = plan.prizes.map(({ pattern }) => pattern);
  const plain = ['parlour night', VERSION, series, plan.format, patterns, lastBall, drawSeed];
  const terms = termsOf(plan);
  return commitTo(terms.flat(2).some(Boolean) ? [...plain, terms] : plain);
}

/** A game's page and house rules. */
function termsOf(plan: GamePlan): unknown[] {
  const { page = 0, skipColumns = false, drawTies = false, noCaller, prizes } = plan;
  const conditions = prizes.map(({ within = 0, twoCards = false }) => [within, twoCards]);
  return [page, isTogether(plan), skipColumns, drawTies, conditions, ...(noCaller ? [true] : [])];
}

/** A card's lot in a tie. The lowest wins. Cards checked by eye count down from -1. */
export function lotOf(drawSeed: Seed, words: string, prize: number, serial: number): string {
  return commitTo(['parlour lot', VERSION, drawSeed, words, prize, serial]);
}

/** Every ball in order. The audience's words come after the commitment, so no host can pick it. */
export function orderOf({ format }: GamePlan, drawSeed: Seed, words: string): number[] {
  return drawBalls(formatOf(format), `${drawSeed} ${words}`.trim(), formatOf(format).balls);
}

/** A commitment in groups of four, for reading out. */
export function formatCommitment(commitment: string): string {
  return commitment.replace(/.{4}(?=.)/g, '$& ');
}
