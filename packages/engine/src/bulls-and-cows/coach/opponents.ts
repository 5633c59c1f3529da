import { integerBelow } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { shuffle } from '@parlour/rng/shuffle';
import { openStream, type WordSource } from '@parlour/rng/stream';
import { unwrap } from '../../result.ts';
import { countCandidates, listCandidates, visitCandidates } from '../candidates.ts';
import type { Level } from '../duel/config.ts';
import { secretDigits, spell, type Rules } from '../rules.ts';
import type { Clue, Code } from '../score.ts';
import { randomCode } from '../secret.ts';
import type { Advisor } from '../solver/advisor.ts';
import { championGuess, goodOpening } from './champion/champion.ts';
import type { Rival } from './champion/rival.ts';

/** How many clues the easy level remembers. */
const SHORT_MEMORY = 2;

/** The computer's next guess in a duel. Only the champion looks at its rival. */
export function chooseGuess(
  advisor: Advisor,
  clues: readonly Clue[],
  level: Level,
  seed: Seed,
  rival?: Rival,
): Code {
  const random = openStream(seed, `guess ${clues.length + 1}`);
  const { rules } = advisor;
  switch (level) {
    case 'easy':
      return forgetfulGuess(rules, clues, random);
    case 'medium':
      return randomCandidate(rules, clues, random);
    case 'perfect':
      if (!rules.words) return disguisedBest(advisor, clues, random);
      // Letters cannot be renamed, so it varies its first word.
      return clues.length === 0 ? goodOpening(rules, random) : unwrap(advisor.advise(clues)).best;
    case 'champion':
      return championGuess(
        rules,
        clues,
        rival!,
        openStream(seed, `bet ${clues.length + 1}`),
        (plainer) => chooseGuess(advisor, clues, plainer, seed),
      );
  }
}

/** An untried code that fits the latest clues. */
function forgetfulGuess(rules: Rules, clues: readonly Clue[], random: WordSource): Code {
  const latest = clues.slice(-SHORT_MEMORY);
  const isUntried = (code: Code): boolean => clues.every(({ guess }) => guess !== code);
  // The secret may be a rare word, and every familiar one that fits them already tried.
  if (!listCandidates(rules, latest, clues.length + 1).some(isUntried)) {
    return randomCandidate(rules, clues, random);
  }
  for (;;) {
    const guess = randomCandidate(rules, latest, random);
    if (isUntried(guess)) return guess;
  }
}

function randomCandidate(rules: Rules, clues: readonly Clue[], random: WordSource): Code {
  if (clues.length === 0) return randomCode(rules, random);
  let toSkip = integerBelow(random, countCandidates(rules, clues));
  let candidate = '';
  visitCandidates(rules, clues, (digits) => {
    if (toSkip-- === 0) candidate = spell(digits);
    return candidate === '';
  });
  return candidate;
}

/**
 * A fixed strategy has secrets that it finds last, and a player would learn them. Renaming the
 * digits at random keeps it optimal and makes every secret equally good against it.
 */
function disguisedBest(advisor: Advisor, clues: readonly Clue[], random: WordSource): Code {
  const digits = secretDigits(advisor.rules);
  const names = shuffle(random, digits);
  const rename = (code: Code, from: string[], to: string[]): Code =>
    Array.from(code, (digit) => to[from.indexOf(digit)] ?? digit).join('');
  const renamed = clues.map((clue) => ({ ...clue, guess: rename(clue.guess, digits, names) }));
  return rename(unwrap(advisor.advise(renamed)).best, names, digits);
}
