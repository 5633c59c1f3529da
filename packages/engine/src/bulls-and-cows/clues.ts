import { fail, ok, type Result } from '../result.ts';
import { quote } from '../words.ts';
import { parseGuess } from './code.ts';
import { zeroNote, type Rules } from './rules.ts';
import {
  describeReply,
  formatReply,
  possibleReplies,
  sameReply,
  score,
  type Clue,
  type Code,
  type Reply,
} from './score.ts';

export const MAX_CLUES = 100;

const REPLY = String.raw`(?:\d\d?(?: ?[/, ] ?\d\d?|B ?\d\d?C|[AS] ?\d\d?B)|\+\d\d? ?[-−–]\d\d?)`;
const WHOLE_REPLY = new RegExp(`^${REPLY}$`, 'i');

/**
 * What parts two clues. A guess or a reply may hold a space too, so a clue ends after a whole reply
 * or, if that is mistyped, before the next guess. The counts are bounded to keep a long paste quick.
 */
const BETWEEN_CLUES = new RegExp(
  String.raw`(?<=[=:] ?${REPLY})[ ,;]+|(?<=[=:] ?[^ ,;=:]{1,9})[ ,;]+(?=\d+ ?[=:])`,
  'i',
);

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

/**
 * Reads a reply written as `BULLS/COWS`, where a space or a comma serves as well as the stroke, or
 * as `1B2C`, `1A2B`, `1S2B` or `+1-2`. Both letters are needed, because B is a bull in the first
 * and a cow in the others.
 */
export function readReply(text: string): Result<Reply> {
  const typed = text.normalize('NFKC').trim();
  if (!WHOLE_REPLY.test(typed))
    return fail('not-a-reply', `${quote(text)} is not a reply; write one like 1/2.`);
  const [bulls, cows] = typed.match(/\d+/g)!;
  return ok({ bulls: Number(bulls), cows: Number(cows) });
}

export function parseReply(rules: Rules, text: string): Result<Reply> {
  const reply = readReply(text);
  return reply.ok ? checkReply(rules, reply.value) : reply;
}

/** Reads a clue written as `GUESS=BULLS/COWS`. A colon serves as well as the equals sign. */
export function parseClue(rules: Rules, text: string): Result<Clue> {
  const sides = text.normalize('NFKC').split(/[=:]/);
  if (sides.length !== 2) {
    return fail('not-a-clue', `${quote(text)} is not a clue; write GUESS=BULLS/COWS.`);
  }
  const guess = parseGuess(rules, sides[0]!);
  if (!guess.ok) return guess;
  const reply = parseReply(rules, sides[1]!);
  return reply.ok ? ok({ guess: guess.value, ...reply.value }) : reply;
}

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

export function parseClueLine(rules: Rules, line: string): Result<Clue[]> {
  const text = line.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(/[,;]$/, '');
  return parseClues(rules, text === '' ? [] : text.split(BETWEEN_CLUES));
}

export function formatClue(clue: Clue): string {
  return `${clue.guess}=${formatReply(clue)}`;
}

/** Why a code cannot be the secret. */
export interface Clash {
  /** The first clue, from 1, that it contradicts. None if it only holds a digit that no secret does. */
  readonly clue?: number;
  readonly message: string;
}

export function findClash(rules: Rules, clues: readonly Clue[], guess: Code): Clash | undefined {
  const clue = clues.findIndex((other) => !sameReply(score(guess, other.guess), other)) + 1;
  const tried = clues[clue - 1]?.guess;
  if (tried === undefined) {
    const message = guess.includes('0') ? zeroNote(rules) : undefined;
    return message === undefined ? undefined : { message };
  }
  if (tried === guess) return { clue, message: `You already tried ${guess} as guess ${clue}.` };
  const reply = describeReply(score(guess, tried));
  return { clue, message: `${guess} does not fit clue ${clue}: ${tried} would have got ${reply}.` };
}

export function remarkOnRepeat(
  clues: readonly Pick<Clue, 'guess'>[],
  guesser: string = 'You',
): string | undefined {
  const last = clues.at(-1)?.guess;
  const first = clues.findIndex(({ guess }) => guess === last) + 1;
  return first < clues.length ? `${guesser} already tried ${last} as guess ${first}.` : undefined;
}
