import FlatQueue from 'flatqueue';
import type { Position } from './position.ts';
import type { ReplyTable } from './table.ts';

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

export type HeuristicName = keyof typeof MEASURES;

/** The best guess so far. Ties go to a candidate, and then to the lowest code. */
interface Choice {
  score: number;
  isCandidate: boolean;
  /** The code, read as a decimal number. */
  value: number;
}

/** Up to this many candidates are scored first. Only a strictly better guess can then win. */
const MOST_TRIED_FIRST = 256;

/** Guesses by the information that they gain, the most first. Ties keep their order. */
export function byEntropy(table: ReplyTable, position: Position, guesses: number[]): number[] {
  position.load();
  table.tallyGuesses(position.size, guesses);
  const scoreOf = (column: number): number =>
    table.replies.reduce(
      (score, _, reply) => score + MEASURES.entropy.ofGroup(table.counts(reply)[column]!),
      0,
    );
  return guesses
    .map((guess, column) => ({ guess, score: scoreOf(column) }))
    .sort((a, b) => a.score - b.score)
    .map(({ guess }) => guess);
}

export class Heuristic {
  readonly #table: ReplyTable;
  readonly #hard: boolean;
  readonly #combine: Measure['combine'];
  readonly #weights: Float64Array;
  readonly #scores: Float64Array;
  /** For each number of digits, how many candidates share so many with each family. */
  readonly #sharing: readonly Uint16Array[];
  /** For each number of digits shared, the best score of any number of candidates. */
  readonly #evenSplits: readonly Float64Array[];
  readonly #bounds: Float64Array;
  readonly #families = new FlatQueue<number>();

  constructor(table: ReplyTable, name: HeuristicName, hard: boolean) {
    const { ofGroup, combine } = MEASURES[name];
    this.#table = table;
    this.#hard = hard;
    this.#combine = combine;
    this.#weights = new Float64Array(table.codes.length + 2).map((_, size) => ofGroup(size));
    this.#scores = new Float64Array(table.codes.length);
    this.#bounds = new Float64Array(table.families.length);
    this.#sharing = Array.from(
      { length: table.length + 1 },
      () => new Uint16Array(table.families.length),
    );
    this.#evenSplits = this.#sharing.map((_, shared) => {
      const scores = new Float64Array(table.codes.length + 1);
      const parts = table.repliesSharing(shared);
      for (let size = 0; size < scores.length; size++) scores[size] = this.#evenSplit(size, parts);
      return scores;
    });
  }

  choose(position: Position): number {
    const table = this.#table;
    const { candidates, size } = position;
    if (size <= 2) return candidates[0]!;
    position.load();
    if (this.#hard) {
      const isLowest = (code: number): boolean =>
        table.symmetry.lowestTwin(code) === Number(table.codes[code]);
      return this.#bestOf(size, candidates.filter(isLowest)).guess;
    }
    const best: Choice = { score: Infinity, isCandidate: false, value: Infinity };
    if (size <= MOST_TRIED_FIRST) {
      const { guess, score } = this.#bestOf(size, candidates);
      // Nothing beats a candidate that tells all the others apart.
      if (score === this.#evenSplit(size, size)) return guess;
      Object.assign(best, { score, isCandidate: true, value: Number(table.codes[guess]) });
    }
    const { value } = this.#searchFamilies(size, best);
    return table.indexOf(String(value).padStart(table.length, '0'));
  }

  #bestOf(size: number, guesses: Uint16Array): { guess: number; score: number } {
    const table = this.#table;
    table.tallyGuesses(size, guesses);
    const scores = this.#scores.fill(0, 0, guesses.length);
    for (let reply = 0; reply < table.replies.length; reply++) this.#score(reply, guesses.length);
    let best = 0;
    for (let at = 1; at < guesses.length; at++) if (scores[at]! < scores[best]!) best = at;
    return { guess: guesses[best]!, score: scores[best]! };
  }

  /** Opens families from the most promising on, until none can hold a better guess. */
  #searchFamilies(size: number, best: Choice): Choice {
    const { families, codes, length, symmetry } = this.#table;
    const bounds = this.#boundFamilies(size);
    const waiting = this.#families;
    waiting.clear();
    for (let index = 0; index < bounds.length; index++) {
      // Scores are whole, so a fraction puts lower codes first among equals.
      if (bounds[index]! < best.score) waiting.push(index, bounds[index]! + index / 2 ** 17);
    }
    symmetry.forgetTwins();
    for (let index; (index = waiting.pop()) !== undefined && bounds[index]! <= best.score;) {
      const { code } = families[index]!;
      const hope = {
        score: bounds[index]!,
        isCandidate: this.#sharing[length]![index]! > 0,
        value: Number(codes[code]),
      };
      if (isBetter(hope, best) && symmetry.isNewFamily(code)) this.#searchFamily(size, index, best);
    }
    return best;
  }

  #searchFamily(size: number, index: number, best: Choice): void {
    const table = this.#table;
    const family = table.families[index]!;
    table.tallyFamily(size, family);
    const scores = this.#scoreFamily(index);
    const wins = table.counts(table.replies.length - 1);
    for (let column = 0; column < family.size; column++) {
      if (scores[column]! > best.score) continue;
      const choice = {
        score: scores[column]!,
        isCandidate: wins[column]! > 0,
        // The lowest twin may belong to a family that is never opened.
        value: table.symmetry.lowestTwin(table.codeInColumn[family.firstColumn + column]!),
      };
      if (isBetter(choice, best)) Object.assign(best, choice);
    }
  }

  /** Candidates that no order of a family's digits can split score alike for all its guesses. */
  #scoreFamily(index: number): Float64Array {
    const table = this.#table;
    const { size } = table.families[index]!;
    let alike = 0;
    for (let shared = 0; shared <= table.length; shared++) {
      const count = this.#sharing[shared]![index]!;
      if (count < 2 || shared === 0) alike = this.#combine(alike, this.#weights[count]!);
    }
    const scores = this.#scores.fill(alike, 0, size);
    for (let reply = 0; reply < table.replies.length; reply++) {
      const { bulls, cows } = table.replies[reply]!;
      if (bulls + cows > 0 && this.#sharing[bulls + cows]![index]! >= 2) this.#score(reply, size);
    }
    return scores;
  }

  /** No guess of a family beats an even split of the candidates that share each number of digits. */
  #boundFamilies(size: number): Float64Array {
    const table = this.#table;
    const bounds = this.#bounds.fill(0);
    table.tallyFamilies(size);
    for (let shared = 0; shared <= table.length; shared++) {
      const counts = this.#sharing[shared]!;
      const evenSplits = this.#evenSplits[shared]!;
      counts.set(table.counts(shared).subarray(0, counts.length));
      for (let family = 0; family < bounds.length; family++) {
        bounds[family] = this.#combine(bounds[family]!, evenSplits[counts[family]!]!);
      }
    }
    return bounds;
  }

  #evenSplit(size: number, parts: number): number {
    const weights = this.#weights;
    const small = (size / parts) | 0;
    const large = size - small * parts;
    if (this.#combine !== sum) return weights[large > 0 ? small + 1 : small]!;
    return large * weights[small + 1]! + (parts - large) * weights[small]!;
  }

  /** Adds one reply's groups to the scores of the last tally's columns. */
  #score(reply: number, columns: number): void {
    const scores = this.#scores;
    const weights = this.#weights;
    const combine = this.#combine;
    const counts = this.#table.counts(reply);
    for (let column = 0; column < columns; column++) {
      scores[column] = combine(scores[column]!, weights[counts[column]!]!);
    }
  }
}

function isBetter(a: Choice, b: Choice): boolean {
  if (a.score !== b.score) return a.score < b.score;
  if (a.isCandidate !== b.isCandidate) return a.isCandidate;
  return a.value < b.value;
}
