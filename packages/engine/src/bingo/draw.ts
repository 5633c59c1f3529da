import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { uniqueNumbers } from '@parlour/rng/shuffle';
import { openStream } from '@parlour/rng/stream';
import { parseWholeNumber } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { parseFaces } from './decks/faces.ts';
import { ballName, columnOf, type Format } from './formats.ts';

/** The first `count` balls of a seed, in call order. Saves depend on this: it must never change. */
export function drawBalls(format: Format, seed: Seed, count: number = format.usualDraw): number[] {
  return uniqueNumbers(openStream(seed, 'draw'), count, 1, format.balls);
}

/**
 * Reads balls in call order, separated by commas or spaces. Each may follow its letter: "B 7". A
 * deck's are given by their faces, as in CSV.
 */
export function parseDrawn(format: Format, text: string): Result<number[]> {
  if (format.deck) return parseFaces(format.deck, text);
  const drawn: number[] = [];
  for (const [word, letter, number] of text.matchAll(/([bingo])[ -]?(\d+)(?![^\s,;])|[^\s,;]+/gi)) {
    const ball = parseWholeNumber(number ?? word, phrase('bingo.drawn-ball'), 1, format.balls);
    if (!ball.ok) return ball;
    if (letter && letter.toUpperCase() !== format.columns[columnOf(format, ball.value)]!.letter) {
      const name = quoted(ballName(format, ball.value));
      return fail(
        'wrong-letter',
        phrase('bingo.wrong-letter', { ball: ball.value, name, given: quoted(word) }),
      );
    }
    if (drawn.includes(ball.value))
      return fail('drawn-twice', phrase('bingo.drawn-twice', { ball: ball.value }));
    drawn.push(ball.value);
  }
  return ok(drawn);
}
