import { fail, ok, type Result } from '../../result.ts';
import { findClash } from '../clash.ts';
import { MAX_CLUES } from '../clues.ts';
import { parseGuess, parseSecret } from '../code.ts';
import type { Rules } from '../rules.ts';
import { isWin, score, type Clue } from '../score.ts';

/** The clues of a game given as its secret and guesses. Names the first guess at fault. */
export function parseTranscript(
  rules: Rules,
  hard: boolean,
  secretText: string,
  guesses: readonly string[],
): Result<Clue[]> {
  const secret = parseSecret(rules, secretText);
  if (!secret.ok) return secret;
  if (guesses.length > MAX_CLUES) return fail('too-many', `Give at most ${MAX_CLUES} guesses.`);
  const clues: Clue[] = [];
  for (const [index, text] of guesses.entries()) {
    const at = `Guess ${index + 1}:`;
    if (clues.some(isWin)) return fail('game-over', `${at} The secret was already found.`);
    const guess = parseGuess(rules, text);
    if (!guess.ok) return fail(guess.problem.code, `${at} ${guess.problem.message}`);
    const clash = hard && findClash(rules, clues, guess.value);
    if (clash) return fail('hard-mode', `${at} ${clash.message}`);
    clues.push({ guess: guess.value, ...score(secret.value, guess.value) });
  }
  return ok(clues);
}
