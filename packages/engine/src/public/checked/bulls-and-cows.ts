import { inEnglish, phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import * as candidates from '../../bulls-and-cows/candidates.ts';
import * as clueText from '../../bulls-and-cows/clues.ts';
import * as codes from '../../bulls-and-cows/code.ts';
import * as daily from '../../bulls-and-cows/daily/game.ts';
import * as duel from '../../bulls-and-cows/duel/game.ts';
import * as match from '../../bulls-and-cows/duel/match.ts';
import * as round from '../../bulls-and-cows/game.ts';
import * as ruleSets from '../../bulls-and-cows/rules.ts';
import * as scoring from '../../bulls-and-cows/score.ts';
import * as secrets from '../../bulls-and-cows/secret.ts';
import { errorOf, type Result } from '../../result.ts';
import { attempt, checkedGame, countOf, listOf, refuse, seedOf, textOf } from './arguments.ts';
import {
  replyFrom,
  cluesFrom,
  rulesFrom,
  type GivenClues,
  type GivenRules,
} from './bulls-arguments.ts';

const SECRET = phrase('argument.secret');
const GUESS = phrase('argument.guess');

/** One round of Bulls and Cows against the computer's secret. */
export const bullsGame: typeof round.bullsGame = checkedGame(round.bullsGame);

/** The puzzle of a date, which is the same for everyone. */
export const dailyGame: typeof daily.dailyGame = checkedGame(daily.dailyGame);

/** The two-player game: each side guards a secret, and the first to crack the other's wins. */
export const duelGame: typeof duel.duelGame = checkedGame(duel.duelGame);

/** Duels between two people on their own devices, for as many rematches as both want. */
export const matchGame: typeof match.matchGame = checkedGame(match.matchGame);

/** Scores a guess. Throws unless both are text of one length, and not empty. */
export function score(secret: scoring.Code, guess: scoring.Code): scoring.Reply {
  if (textOf(secret, SECRET).length !== textOf(guess, GUESS).length) {
    const why = phrase('argument.lengths-differ', { secret: secret.length, guess: guess.length });
    throw errorOf('wrong-length', why);
  }
  if (secret === '') refuse(SECRET, phrase('argument.wanted.digit'), secret);
  return scoring.score(secret, guess);
}

/** A reply in words: "1 bull, 2 cows". */
export function describeReply(reply: scoring.Reply): string {
  return inEnglish(scoring.describeReply(replyFrom(reply)));
}

/** A clue as {@link parseClues} reads it. */
export function formatClue(clue: scoring.Clue): string {
  return clueText.formatClue({
    ...replyFrom(clue),
    guess: textOf(clue.guess, phrase('argument.the-guess')),
  });
}

/** The rules in a line: "4 different digits from 1 to 9". */
export function describeRules(rules: GivenRules): string {
  return inEnglish(ruleSets.describeRules(rulesFrom(rules)));
}

/** Reads a guess. Spaces anywhere are ignored. */
export function parseGuess(rules: GivenRules, text: string): Result<scoring.Code> {
  return attempt(() => codes.parseGuess(rulesFrom(rules), textOf(text, GUESS)));
}

/** Reads a secret that a person chose. Spaces anywhere are ignored. */
export function parseSecret(rules: GivenRules, text: string): Result<scoring.Code> {
  return attempt(() => codes.parseSecret(rulesFrom(rules), textOf(text, SECRET)));
}

/** Reads clues such as `1234=1/2`, in a list or on one line, and names the first one at fault. */
export function parseClues(
  rules: GivenRules,
  texts: readonly string[] | string,
): Result<scoring.Clue[]> {
  return attempt(() => {
    if (typeof texts === 'string') return clueText.parseClueLine(rulesFrom(rules), texts);
    const each = listOf(texts, phrase('argument.clues')).map((text) =>
      textOf(text, phrase('argument.clue')),
    );
    return clueText.parseClues(rulesFrom(rules), each);
  });
}

/** The secrets that fit the clues, ascending; only the first `most` if there are more. */
export function listCandidates(
  rules: GivenRules,
  clues: GivenClues = [],
  most: number = Infinity,
): scoring.Code[] {
  const checked = rulesFrom(rules);
  const limit =
    most === Infinity
      ? most
      : countOf(most, phrase('argument.most-listed'), 1, Number.MAX_SAFE_INTEGER);
  return candidates.listCandidates(checked, cluesFrom(checked, clues), limit);
}

/** The secret that a seed gives. It will never change. */
export function pickSecret(rules: GivenRules, seed: Seed): scoring.Code {
  return secrets.pickSecret(rulesFrom(rules), seedOf(seed));
}
