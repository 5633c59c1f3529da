import FlatQueue from 'flatqueue';
import type { Position } from './position.ts';
import type { Family, ReplyTable } from './table.ts';

/** Judges a guess by the sizes of the groups that it makes. The lowest score wins. */
interface Measure {
  /** Must be convex, so that an even split scores best, and whole, so that ties are exact. */
  readonly ofGroup: (size: number) => number;
  readonly combine: (score: number, group: number) => number;
}

const sum = (a: number, b: number): number => a + b;

const MEASURES = {
  knuth: { ofGroup: (size) => size, combine: Math.max },
  entropy: { ofGroup: (size) => Math.round(size * Math.log2(size || 1) * 2 ** 20), combine: sum },
  parts: { ofGroup: (size) => (size > 0 ? -1 : 0), combine: sum },
  'expected-size': { ofGroup: (size) => size * size, combine: sum },
} satisfies Record<string, Measure>;

/** A strategy that looks one guess ahead. */
export type HeuristicName = keyof typeof MEASURES;

/** The best guess so far. Ties go to a candidate, and then to the lowest code. */
interface Choice {
  score: number;
  isCandidate: boolean;
  /** The code, read as a decimal number. */
  value: number;
}

/** Chooses guesses by a {@link Measure}. */
export class Heuristic {
  readonly #table: ReplyTable;
  readonly #hard: boolean;
  readonly #combine: Measure['combine'];
  readonly #weights: Float64Array;
  readonly #scores: Float64Array;
  readonly #families = new FlatQueue<number>();

  constructor(table: ReplyTable, name: HeuristicName, hard: boolean) {
    const { ofGroup, combine } = MEASURES[name];
    this.#table = table;
    this.#hard = hard;
    this.#combine = combine;
    this.#weights = new Float64Array(table.codes.length + 2).map((_, size) => ofGroup(size));
    this.#scores = new Float64Array(table.codes.length);
  }

  /** The best guess for a position. */
  choose(position: Position): number {
    const table = this.#table;
    const { candidates, size } = position;
    if (size <= 2) return candidates[0]!;
    table.scan.arrays.set.set(candidates);
    if (this.#hard) {
      const { symmetry } = position;
      const isLowest = (code: number): boolean =>
        symmetry.lowestTwin(code) === Number(table.codes[code]);
      return this.#bestOf(size, candidates.filter(isLowest)).guess;
    }
    if (size <= table.replies.length) {
      // Nothing beats a candidate that tells all the others apart.
      const { guess, score } = this.#bestOf(size, candidates);
      if (score === this.#evenSplit(size, size)) return guess;
    }
    const { value } = this.#searchFamilies(position);
    return table.indexOf(String(value).padStart(table.length, '0'));
  }

  #bestOf(size: number, guesses: Uint16Array): { guess: number; score: number } {
    this.#table.tallyGuesses(0, size, guesses, 0, guesses.length);
    const scores = this.#scoreTally(guesses.length);
    let best = 0;
    for (let at = 1; at < guesses.length; at++) if (scores[at]! < scores[best]!) best = at;
    return { guess: guesses[best]!, score: scores[best]! };
  }

  /** Opens families from the most promising on, until none can hold a better guess. */
  #searchFamilies(position: Position): Choice {
    const table = this.#table;
    const { size, symmetry } = position;
    const { bounds, holdsCandidate } = this.#boundFamilies(size);
    const waiting = this.#families;
    waiting.clear();
    // Scores are whole, so a fraction puts lower codes first among equals.
    bounds.forEach((bound, index) => waiting.push(index, bound + index / 2 ** 17));
    const seen = new Set<number>();
    const best: Choice = { score: Infinity, isCandidate: false, value: Infinity };
    for (let index; (index = waiting.pop()) !== undefined && bounds[index]! <= best.score;) {
      const family = table.families[index]!;
      const hope = {
        score: bounds[index]!,
        isCandidate: holdsCandidate[index]! > 0,
        value: Number(table.codes[family.code]),
      };
      if (!isBetter(hope, best)) continue;
      if (seen.size < seen.add(symmetry.familyKey(family.code)).size) {
        this.#searchFamily(position, family, best);
      }
    }
    return best;
  }

  #searchFamily({ size, symmetry }: Position, family: Family, best: Choice): void {
    const table = this.#table;
    table.tallyFamily(0, size, family);
    const scores = this.#scoreTally(family.size);
    const wins = table.counts(table.replies.length - 1);
    for (let column = 0; column < family.size; column++) {
      if (scores[column]! > best.score) continue;
      const choice = {
        score: scores[column]!,
        isCandidate: wins[column]! > 0,
        // The lowest twin may belong to a family that is never opened.
        value: symmetry.lowestTwin(table.codeInColumn[family.firstColumn + column]!),
      };
      if (isBetter(choice, best)) Object.assign(best, choice);
    }
  }

  /** No guess of a family beats an even split of the candidates that share each number of digits. */
  #boundFamilies(size: number): { bounds: Float64Array; holdsCandidate: Uint16Array } {
    const table = this.#table;
    const { length, families } = table;
    const bounds = new Float64Array(families.length);
    table.tallyFamilies(0, size);
    for (let shared = 0; shared <= length; shared++) {
      const counts = table.counts(shared);
      const parts = table.repliesSharing(shared);
      for (let family = 0; family < bounds.length; family++) {
        bounds[family] = this.#combine(bounds[family]!, this.#evenSplit(counts[family]!, parts));
      }
    }
    return { bounds, holdsCandidate: table.counts(length).slice(0, families.length) };
  }

  #evenSplit(size: number, parts: number): number {
    const weights = this.#weights;
    const small = (size / parts) | 0;
    const large = size - small * parts;
    if (this.#combine !== sum) return weights[large > 0 ? small + 1 : small]!;
    return large * weights[small + 1]! + (parts - large) * weights[small]!;
  }

  #scoreTally(columns: number): Float64Array {
    const scores = this.#scores.fill(0, 0, columns);
    const weights = this.#weights;
    for (let reply = 0; reply < this.#table.replies.length; reply++) {
      const counts = this.#table.counts(reply);
      for (let column = 0; column < columns; column++) {
        scores[column] = this.#combine(scores[column]!, weights[counts[column]!]!);
      }
    }
    return scores;
  }
}

function isBetter(a: Choice, b: Choice): boolean {
  if (a.score !== b.score) return a.score < b.score;
  if (a.isCandidate !== b.isCandidate) return a.isCandidate;
  return a.value < b.value;
}
