import type { Seed } from '@parlour/rng/seed';
import { uniqueNumbers } from '@parlour/rng/shuffle';
import { openStream } from '@parlour/rng/stream';
import { parseWholeNumber } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
import type { Format } from './formats.ts';

/** The first `count` balls of a seed, in call order. Saves depend on this: it must never change. */
export function drawBalls(format: Format, seed: Seed, count: number = format.usualDraw): number[] {
  return uniqueNumbers(openStream(seed, 'draw'), count, 1, format.balls);
}

/** Reads how many balls to draw. The default is the format's usual number. */
export function parseBallCount(format: Format, input: unknown = format.usualDraw): Result<number> {
  return parseWholeNumber(input, 'The number of balls', 1, format.balls);
}

/** Reads balls in call order, separated by commas or spaces. */
export function parseDrawn(format: Format, text: string): Result<number[]> {
  const drawn: number[] = [];
  for (const [word] of text.matchAll(/[^\s,;]+/g)) {
    const ball = parseWholeNumber(word, 'A drawn ball', 1, format.balls);
    if (!ball.ok) return ball;
    if (drawn.includes(ball.value))
      return fail('drawn-twice', `Ball ${ball.value} is listed twice.`);
    drawn.push(ball.value);
  }
  return ok(drawn);
}
