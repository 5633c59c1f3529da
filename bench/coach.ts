import { isWin, score, type Clue, type Code } from '../packages/engine/src/bulls-and-cows/score.ts';
import { integerBelow } from '../packages/rng/src/integers.ts';
import { openStream } from '../packages/rng/src/stream.ts';
import { listCandidates } from '../packages/engine/src/bulls-and-cows/candidates.ts';
import { Coach } from '../packages/engine/src/bulls-and-cows/coach/coach.ts';
import { randomCode } from '../packages/engine/src/bulls-and-cows/secret.ts';
import { nameVariant } from '../packages/engine/src/bulls-and-cows/config.ts';
import { inEnglish } from '../packages/messages/src/index.ts';
import { RULE_SETS, type Rules } from '../packages/engine/src/bulls-and-cows/rules.ts';
import { Advisor } from '../packages/engine/src/bulls-and-cows/solver/advisor.ts';
import type { Measurement } from './table.ts';

const GAMES = 100;
const MOST_RANDOM_GUESSES = 6;
const LARGER_GAMES = 2;
const LARGER: Rules[] = [
  { length: 4, symbols: 8, repeats: true },
  { length: 5, symbols: 8, repeats: true },
  { length: 6, symbols: 10, repeats: true },
  { length: 7, symbols: 10, repeats: false },
  { length: 8, symbols: 10, repeats: false },
  { length: 6, symbols: 12, repeats: true },
];

/**
 * How long a hint and a grade take at each turn of random and of sensible games. Each game gets a
 * new coach for its hints and another for its grades, so no search is remembered from elsewhere.
 * The baseline is listing the position's candidates, which any coach must do.
 */
export function measure(): Promise<Measurement[]> {
  const named = [RULE_SETS.classic, RULE_SETS.moo].flatMap((rules) => {
    const { hints, grades, listings } = timeGames(rules, GAMES);
    return Object.entries({ hint: hints, grade: grades }).flatMap(([job, times]) => [
      percentile(
        `${inEnglish(nameVariant(rules))} ${job}, 95th percentile`,
        times,
        listings,
        0.95,
        100,
      ),
      percentile(
        `${inEnglish(nameVariant(rules))} ${job}, worst of ${times.length}`,
        times,
        listings,
        1,
        1000,
      ),
    ]);
  });
  const larger = LARGER.map((rules) => {
    const { hints, grades, listings } = timeGames(rules, LARGER_GAMES);
    return percentile(
      `${inEnglish(nameVariant(rules))}, worst`,
      [...hints, ...grades],
      listings,
      1,
      1000,
    );
  });
  return Promise.resolve([...named, ...larger]);
}

function timeGames(rules: Rules, games: number): Record<'hints' | 'grades' | 'listings', number[]> {
  const [hints, grades, listings]: [number[], number[], number[]] = [[], [], []];
  for (let game = 0; game < 2 * games; game++) {
    const played = playGame(rules, `${game}`, game % 2 === 0);
    const [coach, advisor] = [new Coach(), new Advisor(rules)];
    for (const [turn, { guess }] of played.entries()) {
      const clues = played.slice(0, turn);
      hints.push(time(() => coach.consult({ rules, hard: false, clues })));
      grades.push(time(() => advisor.grade(clues, guess)));
      listings.push(time(() => listCandidates(rules, clues, 10_000)));
    }
  }
  return { hints, grades, listings };
}

/** Sensible play guesses a code that fits; random play guesses any code. */
function playGame(rules: Rules, seed: string, isSensible: boolean): Clue[] {
  const random = openStream(seed, 'benchmark');
  const secret = randomCode(rules, random);
  const clues: Clue[] = [];
  const fitting = (): Code => {
    const candidates = listCandidates(rules, clues, 10_000);
    return candidates[integerBelow(random, candidates.length)]!;
  };
  while (!clues.some(isWin) && (isSensible || clues.length < MOST_RANDOM_GUESSES)) {
    const guess = isSensible ? fitting() : randomCode(rules, random);
    clues.push({ guess, ...score(secret, guess) });
  }
  return clues;
}

/** Processor time, which a busy machine barely changes. It includes V8's own threads. */
function time(job: () => unknown): number {
  const start = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function percentile(
  name: string,
  times: readonly number[],
  baselines: readonly number[],
  share: number,
  limit: number,
): Measurement {
  const at = (values: readonly number[]): number =>
    values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
  const target = { on: 'figure', bound: 'at most', limit } as const;
  return { name, unit: 'ms', figure: at(times), baseline: at(baselines), target };
}
