import { list, phrase, type Phrase } from '@parlour/messages';
import { fail, type Failure } from '../result.ts';
import { countCodes, MAX_CODES } from './codes.ts';
import { secretDigits, spell, valueOf, VALUES, type Rules } from './rules.ts';
import { fitsClue, type Clue, type Code } from './score.ts';
import { vocabularyOf } from './vocabulary/vocabulary.ts';

/** Why the secrets of these rules cannot be gone through, if they cannot. */
export function checkListable(rules: Rules): Failure | undefined {
  if (rules.words) return undefined;
  const secrets = countCodes(rules);
  if (secrets <= MAX_CODES) return undefined;
  return fail('too-large', phrase('bulls.too-many-secrets', { secrets, most: MAX_CODES }));
}

/**
 * Shows `visit` the symbols' values of each secret that fits the clues, in ascending order, until it returns
 * `false`. A secret is built place by place, and dropped as soon as some reply is out of reach.
 */
export function visitCandidates(
  rules: Rules,
  clues: readonly Clue[],
  visit: (digits: Uint8Array) => boolean | void,
): void {
  if (rules.words) {
    wordsThatFit(rules, clues).likely.every(
      (word) => visit(Uint8Array.from(word, valueOf)) !== false,
    );
    return;
  }
  const { length, repeats } = rules;
  const alphabet = secretDigits(rules).map(valueOf);
  const digits = new Uint8Array(length);
  const used = new Uint8Array(VALUES);
  const tests = clues.map(({ guess, bulls, cows }) => {
    const guessed = Uint8Array.from(guess, valueOf);
    const held = new Uint8Array(VALUES);
    for (const digit of guessed) held[digit]!++;
    // What each reply still lacks before each place.
    const bullsDue = new Int8Array(length + 1).fill(bulls);
    const sharedDue = new Int8Array(length + 1).fill(bulls + cows);
    return { guessed, held, bullsDue, sharedDue };
  });

  const allows = (place: number, digit: number): boolean => {
    const placesLeft = length - place - 1;
    for (const { guessed, held, bullsDue, sharedDue } of tests) {
      const bulls = bullsDue[place]! - (guessed[place] === digit ? 1 : 0);
      const shared = sharedDue[place]! - (used[digit]! < held[digit]! ? 1 : 0);
      if (bulls < 0 || bulls > placesLeft || shared < 0 || shared > placesLeft) return false;
      bullsDue[place + 1] = bulls;
      sharedDue[place + 1] = shared;
    }
    return true;
  };

  const fillFrom = (place: number): boolean => {
    if (place === length) return visit(digits) !== false;
    for (const digit of alphabet) {
      if ((!repeats && used[digit]! > 0) || !allows(place, digit)) continue;
      digits[place] = digit;
      used[digit]!++;
      const goOn = fillFrom(place + 1);
      used[digit]!--;
      if (!goOn) return false;
    }
    return true;
  };
  fillFrom(0);
}

/** The words that could be the secret. A rare one is only supposed once no familiar one fits. */
export function wordsThatFit(
  rules: Rules,
  clues: readonly Clue[],
): { likely: Code[]; rarer: Code[] } {
  const { familiar, rare } = vocabularyOf(rules);
  const fits = (word: Code): boolean => clues.every((clue) => fitsClue(word, clue));
  const [likely, rarer] = [familiar.filter(fits), rare.filter(fits)];
  return likely.length > 0 ? { likely, rarer } : { likely: rarer, rarer: [] };
}

/** The secrets that fit the clues, ascending; only the first `most` if there are more. */
export function listCandidates(rules: Rules, clues: readonly Clue[], most = Infinity): Code[] {
  const candidates: Code[] = [];
  visitCandidates(rules, clues, (digits) => candidates.push(spell(digits)) < most);
  return candidates;
}

export function hasCandidate(rules: Rules, clues: readonly Clue[]): boolean {
  return listCandidates(rules, clues, 1).length > 0;
}

export function countCandidates(rules: Rules, clues: readonly Clue[]): number {
  if (clues.length === 0) return countCodes(rules);
  let count = 0;
  visitCandidates(rules, clues, () => void count++);
  return count;
}

/** Of clues that no secret fits, each one (from 1) whose removal alone leaves a candidate. */
export function findSuspects(rules: Rules, clues: readonly Clue[]): number[] {
  return clues.flatMap((_, index) =>
    hasCandidate(rules, clues.toSpliced(index, 1)) ? [index + 1] : [],
  );
}

/** The failure for clues that no secret fits. It points to the clues that could be wrong. */
export function contradiction(rules: Rules, clues: readonly Clue[]): Failure {
  return fail('contradiction', describeContradiction(findSuspects(rules, clues)));
}

export function describeContradiction(suspects: readonly number[]): Phrase {
  if (suspects.length === 0) return phrase('bulls.contradiction.several');
  return phrase('bulls.contradiction.suspects', { clues: list(suspects, 'or') });
}
