import { uniqueNumbers } from '@parlour/rng/shuffle';
import { openStream, type WordSource } from '@parlour/rng/stream';
import { visitCandidates } from '../candidates.ts';
import type { Clue, Code, Reply } from '../score.ts';
import { randomCode } from '../secret.ts';
import { spell, valueOf, VALUES, type Rules } from '../rules.ts';
import { vocabularyOf } from '../vocabulary/vocabulary.ts';

const SAMPLED_SECRETS = 2000;
/** This many candidates compete as guesses and, outside hard mode, as many other codes. */
const SAMPLED_GUESSES = 400;

/**
 * Judges guesses where the exact search would take too long: it samples the secrets and the
 * guesses, and takes the guess that gains the most information. The samples are seeded, so a
 * position always gets the same estimate.
 */
export class Estimate {
  readonly best: Code;
  readonly #length: number;
  readonly #remaining: number;
  /** `length` digits for each sampled secret. */
  readonly #sample: Uint8Array;
  readonly #bitsPerGuess: number;

  /** `remaining` secrets, at least two, fit the clues. */
  constructor(rules: Rules, hard: boolean, clues: readonly Clue[], remaining: number) {
    const random = openStream('estimate', 'sample');
    const secrets = sampleCandidates(rules, clues, remaining, random);
    this.#length = rules.length;
    this.#remaining = remaining;
    this.#sample = Uint8Array.from(secrets.join(''), valueOf);
    const others = hard ? [] : otherGuesses(rules, random);
    const { guess, bits } = [...secrets.slice(0, SAMPLED_GUESSES), ...others]
      .map((guess) => ({ guess, bits: entropy([...this.shares(guess).values()]) }))
      .reduce((best, next) => (next.bits > best.bits ? next : best));
    this.best = guess;
    this.#bitsPerGuess = bits;
  }

  /** The mean guesses still to come if `guess` is next, and each later one gains what the best does. */
  guessesAfter(guess: Code): number {
    let guesses = 1;
    for (const [{ bulls }, share] of this.shares(guess)) {
      if (bulls === this.#length) continue;
      const secrets = Math.max(1, share * this.#remaining);
      guesses += share * Math.max(2 - 1 / secrets, 1 + Math.log2(secrets) / this.#bitsPerGuess);
    }
    return guesses;
  }

  /** The reply that most of the sample gives to a guess, the win aside. */
  commonest(guess: Code): Reply {
    return [...this.shares(guess)]
      .filter(([{ bulls }]) => bulls < this.#length)
      .reduce((most, next) => (next[1] > most[1] ? next : most))[0];
  }

  /** The share of the sample that gives each reply to a guess. */
  shares(guess: Code): Map<Reply, number> {
    const length = this.#length;
    const sample = this.#sample;
    const guessed = Uint8Array.from(guess, valueOf);
    const held = new Int8Array(VALUES);
    for (const digit of guessed) held[digit]!++;
    const counts = new Uint16Array((length + 1) ** 2);
    for (let from = 0; from < sample.length; from += length) {
      let bulls = 0;
      let shared = 0;
      for (let place = 0; place < length; place++) {
        const digit = sample[from + place]!;
        bulls += Number(digit === guessed[place]);
        shared += Number(held[digit]!-- > 0);
      }
      for (let place = 0; place < length; place++) held[sample[from + place]!]!++;
      counts[bulls * (length + 1) + shared - bulls]!++;
    }
    const shares = new Map<Reply, number>();
    counts.forEach((count, at) => {
      const reply = { bulls: Math.floor(at / (length + 1)), cows: at % (length + 1) };
      if (count > 0) shares.set(reply, (count * length) / sample.length);
    });
    return shares;
  }
}

/** Words have no symmetry, so a sample would miss the good ones. */
function otherGuesses(rules: Rules, random: WordSource): readonly Code[] {
  if (rules.words) return vocabularyOf(rules).familiar;
  return Array.from({ length: SAMPLED_GUESSES }, () => randomCode(rules, random));
}

function entropy(shares: readonly number[]): number {
  return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
}

/** A uniform sample of the candidates, in random order. */
function sampleCandidates(
  rules: Rules,
  clues: readonly Clue[],
  remaining: number,
  random: WordSource,
): Code[] {
  const ranks = uniqueNumbers(random, Math.min(remaining, SAMPLED_SECRETS), 0, remaining - 1);
  const wanted = ranks.toSorted((a, b) => b - a);
  const found = new Map<number, Code>();
  let rank = 0;
  visitCandidates(rules, clues, (digits) => {
    if (rank++ === wanted.at(-1)) found.set(wanted.pop()!, spell(digits));
    return wanted.length > 0;
  });
  return ranks.map((rank) => found.get(rank)!);
}
