import { phrase, type Phrase, type Words } from '@parlour/messages';
import { fail, ok, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { parseGuess } from './code.ts';
import { kindOf, zeroNote, type Rules } from './rules.ts';
import {
  describeReply,
  fitsClue,
  formatReply,
  possibleReplies,
  sameReply,
  score,
  type Clue,
  type Code,
  type Reply,
} from './score.ts';

export const MAX_CLUES = 100;

const REPLY = String.raw`(?:\d\d?(?: ?[/, ] ?\d\d?|B ?\d\d?[CW]|[AS] ?\d\d?B)|\+\d\d? ?[-−–]\d\d?)`;
const WHOLE_REPLY = new RegExp(`^${REPLY}$`, 'i');

/**
 * What parts two clues. A guess or a reply may hold a space too, so a clue ends after a whole reply
 * or, if that is mistyped, before the next guess. The counts are bounded to keep a long paste quick.
 */
const BETWEEN_CLUES = new RegExp(
  String.raw`(?<=[=:] ?${REPLY})[ ,;]+|(?<=[=:] ?[^ ,;=:]{1,9})[ ,;]+(?=[\dA-Z]+ ?[=:])`,
  'i',
);

/** Checks that some secret could give this reply to some guess of this length. */
export function checkReply(rules: Rules, reply: Reply): Result<Reply> {
  const [{ length }, kind] = [rules, kindOf(rules)];
  const { bulls, cows } = reply;
  if (possibleReplies(length).some((other) => sameReply(other, reply))) {
    return ok({ bulls, cows });
  }
  const why =
    bulls + cows === length
      ? phrase('bulls.reply.lone-cow', { reply: describeReply(reply), kind })
      : phrase('bulls.reply.too-many', { reply: describeReply(reply), length, kind });
  return fail('impossible-reply', why);
}

/**
 * Reads a reply written as `BULLS/COWS`, where a space or a comma serves as well as the stroke, or
 * as `1B2C`, `1B2W`, `1A2B`, `1S2B` or `+1-2`. Both letters are needed, because B is a bull or a
 * black key peg where it comes first, and a cow where it comes last.
 */
export function readReply(text: string): Result<Reply> {
  const typed = text.normalize('NFKC').trim();
  if (!WHOLE_REPLY.test(typed))
    return fail('not-a-reply', phrase('bulls.reply.unreadable', { given: quoted(text) }));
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
    return fail('not-a-clue', phrase('bulls.clue.unreadable', { given: quoted(text) }));
  }
  const guess = parseGuess(rules, sides[0]!);
  if (!guess.ok) return guess;
  const reply = parseReply(rules, sides[1]!);
  return reply.ok ? ok({ guess: guess.value, ...reply.value }) : reply;
}

export function parseClues(rules: Rules, texts: readonly string[]): Result<Clue[]> {
  if (texts.length > MAX_CLUES) {
    return fail('too-many', phrase('bulls.clue.too-many', { most: MAX_CLUES }));
  }
  const clues: Clue[] = [];
  for (const [index, text] of texts.entries()) {
    const clue = parseClue(rules, text);
    if (!clue.ok) {
      const cause = clue.problem;
      return fail(cause.code, phrase('bulls.clue.at-fault', { clue: index + 1, cause }));
    }
    clues.push(clue.value);
  }
  return ok(clues);
}

export function parseClueLine(rules: Rules, line: string): Result<Clue[]> {
  return parseClues(rules, splitClues(line));
}

export function splitClues(line: string): string[] {
  const text = line.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(/[,;]$/, '');
  return text === '' ? [] : text.split(BETWEEN_CLUES);
}

export function formatClue(clue: Clue): string {
  return `${clue.guess}=${formatReply(clue)}`;
}

/** Why a code cannot be the secret. */
export interface Clash {
  /** The first clue, from 1, that it contradicts. None if it only holds a digit that no secret does. */
  readonly clue?: number;
  readonly why: Phrase;
}

export function findClash(rules: Rules, clues: readonly Clue[], guess: Code): Clash | undefined {
  const clue = clues.findIndex((other) => !fitsClue(guess, other)) + 1;
  const tried = clues[clue - 1]?.guess;
  if (tried === undefined) {
    const why = guess.includes('0') ? zeroNote(rules) : undefined;
    return why && { why };
  }
  if (tried === guess) return { clue, why: phrase('bulls.repeat.own', { guess, turn: clue }) };
  const reply = describeReply(score(guess, tried));
  return { clue, why: phrase('bulls.clash', { guess, clue, tried, reply }) };
}

/** Says that the last guess was tried before, if it was. Without a name, the reader made it. */
export function remarkOnRepeat(
  clues: readonly Pick<Clue, 'guess'>[],
  name?: Words,
): Phrase | undefined {
  const guess = clues.at(-1)?.guess;
  const turn = clues.findIndex((clue) => clue.guess === guess) + 1;
  if (guess === undefined || turn === clues.length) return undefined;
  return name === undefined
    ? phrase('bulls.repeat.own', { guess, turn })
    : phrase('bulls.repeat.named', { name, guess, turn });
}
