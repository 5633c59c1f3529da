import { fail, ok, type Result } from '../result.ts';
import { quote } from '../words.ts';
import { parseGuess } from './code.ts';
import type { Rules } from './rules.ts';
import {
  describeReply,
  formatReply,
  possibleReplies,
  sameReply,
  type Clue,
  type Reply,
} from './score.ts';

/** The most clues that are read at once. */
export const MAX_CLUES = 100;

/** Checks that some secret could give this reply to some guess of this length. */
export function checkReply({ length }: Rules, reply: Reply): Result<Reply> {
  const { bulls, cows } = reply;
  if (possibleReplies(length).some((other) => sameReply(other, reply))) {
    return ok({ bulls, cows });
  }
  const cause =
    bulls + cows === length
      ? 'the last digit would have no other place to go'
      : `a guess has only ${length} digits`;
  return fail('impossible-reply', `${describeReply(reply)} is impossible: ${cause}.`);
}

/** Reads a reply written as `BULLS/COWS`. A space or a comma serves as well as the stroke. */
export function parseReply(rules: Rules, text: string): Result<Reply> {
  const match = /^(\d{1,2}) ?[/, ] ?(\d{1,2})$/.exec(text.normalize('NFKC').trim());
  if (!match) return fail('not-a-reply', `${quote(text)} is not a reply; write one like 1/2.`);
  return checkReply(rules, { bulls: Number(match[1]), cows: Number(match[2]) });
}

/** Reads a clue written as `GUESS=BULLS/COWS`. */
export function parseClue(rules: Rules, text: string): Result<Clue> {
  const sides = text.split('=');
  if (sides.length !== 2) {
    return fail('not-a-clue', `${quote(text)} is not a clue; write GUESS=BULLS/COWS.`);
  }
  const guess = parseGuess(rules, sides[0]!);
  if (!guess.ok) return guess;
  const reply = parseReply(rules, sides[1]!);
  return reply.ok ? ok({ guess: guess.value, ...reply.value }) : reply;
}

/** Reads clues, and names the first one at fault. */
export function parseClues(rules: Rules, texts: readonly string[]): Result<Clue[]> {
  if (texts.length > MAX_CLUES) return fail('too-many', `Give at most ${MAX_CLUES} clues.`);
  const clues: Clue[] = [];
  for (const [index, text] of texts.entries()) {
    const clue = parseClue(rules, text);
    if (!clue.ok) return fail(clue.problem.code, `Clue ${index + 1}: ${clue.problem.message}`);
    clues.push(clue.value);
  }
  return ok(clues);
}

/** A clue as {@link parseClue} reads it. */
export function formatClue(clue: Clue): string {
  return `${clue.guess}=${formatReply(clue)}`;
}
