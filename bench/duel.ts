import { listCandidates } from '../packages/engine/src/bulls-and-cows/candidates.ts';
import type { Rival } from '../packages/engine/src/bulls-and-cows/coach/champion/rival.ts';
import { Coach } from '../packages/engine/src/bulls-and-cows/coach/coach.ts';
import type { Level } from '../packages/engine/src/bulls-and-cows/duel/config.ts';
import { RULE_SETS, type Rules } from '../packages/engine/src/bulls-and-cows/rules.ts';
import {
  formatReply,
  isWin,
  score,
  type Clue,
  type Code,
} from '../packages/engine/src/bulls-and-cows/score.ts';
import { pickSecret } from '../packages/engine/src/bulls-and-cows/secret.ts';
import type { Measurement } from './table.ts';

const DUELS = 150;
const NAMES = ['classic', 'moo', 'pegs'] as const;
/** How many of the rival's guesses come before one's own first. */
const SEATS = { first: 0, second: 1 };

/** A player's guess after some clues. */
type Player = (clues: readonly Clue[]) => Code;

const coach = new Coach();

/**
 * How often the champion beats `perfect`, from each seat. The baseline is `perfect` against itself,
 * worked out from its games against every secret.
 *
 * The champion's gain over that is sampled in pairs. The rival's whole game is played first, as
 * `perfect` pays its opponent no heed. The champion and `perfect` then hunt one secret with one seed
 * while they guess alike, and from where they part, each hunts every secret that still fits.
 */
export function measure(): Promise<Measurement[]> {
  return Promise.resolve(NAMES.flatMap((name) => measureRules(name, RULE_SETS[name])));
}

function measureRules(name: string, rules: Rules): Measurement[] {
  const times = { champion: [] as number[], perfect: [] as number[] };
  const playerOf =
    (level: Level & keyof typeof times, seed: string, rival?: (turn: number) => Rival): Player =>
    (clues) => {
      const start = process.cpuUsage();
      const guess = coach.duelGuess(
        { rules, hard: false, clues },
        level,
        seed,
        rival?.(clues.length),
      );
      const { user, system } = process.cpuUsage(start);
      times[level].push((user + system) / 1000);
      return guess;
    };
  const gainOf = (seed: string, behind: number): number => {
    const secret = pickSecret(rules, `${seed} own`);
    const theirs = hunt(secret, playerOf('perfect', `${seed} rival`));
    const rivalAt = (turn: number): Rival => ({ secret, clues: theirs.slice(0, turn + behind) });
    const [champion, perfect] = [playerOf('champion', seed, rivalAt), playerOf('perfect', seed)];
    return compare(rules, pickSecret(rules, seed), theirs.length - behind, champion, perfect);
  };

  const secrets = listCandidates(rules, []);
  const found = lengthsOf(secrets, [], playerOf('perfect', 'baseline'), Infinity);
  const seats = Object.entries(SEATS).map(([seat, behind]) => {
    const inTime = (theirs: number): number => found.filter((own) => own <= theirs - behind).length;
    const baseline = mean(found.map(inTime)) / secrets.length;
    const gains = Array.from({ length: DUELS }, (_, duel) => gainOf(`${duel}`, behind));
    return { seat, baseline, gains };
  });
  const either = seats[0]!.gains.map((_, duel) => mean(seats.map(({ gains }) => gains[duel]!)));
  const baseline = mean(seats.map((seat) => seat.baseline));
  return [
    ...seats.map(({ seat, baseline, gains }) => ({
      ...winRate(`${name}, guessing ${seat}`, baseline, gains),
      target: undefined,
    })),
    winRate(`${name}, either seat`, baseline, either),
    {
      name: `${name}, slowest of ${times.champion.length} moves`,
      unit: 'ms',
      figure: Math.max(...times.champion),
      baseline: times.perfect.reduce((most, time) => Math.max(most, time)),
      target: { on: 'figure', bound: 'at most', limit: 1000 },
    },
  ];
}

/** It must beat the baseline by two standard errors. */
function winRate(name: string, baseline: number, gains: readonly number[]): Measurement {
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1));
  return {
    name: `${name}: gains ${(100 * gain).toFixed(2)} ± ${(100 * error).toFixed(2)}`,
    unit: '%',
    figure: 100 * (baseline + gain),
    baseline: 100 * baseline,
    target: { on: 'figure', bound: 'at least', limit: 100 * (baseline + 2 * error) },
  };
}

function hunt(secret: Code, player: Player): Clue[] {
  const clues: Clue[] = [];
  while (!clues.some(isWin)) {
    const guess = player(clues);
    clues.push({ guess, ...score(secret, guess) });
  }
  return clues;
}

/** How much likelier one player is than another to hit within `most` guesses. */
function compare(rules: Rules, secret: Code, most: number, one: Player, other: Player): number {
  const clues: Clue[] = [];
  while (clues.length < most && !clues.some(isWin)) {
    const guess = one(clues);
    if (guess !== other(clues)) {
      const secrets = listCandidates(rules, clues);
      const hits = (player: Player): number => lengthsOf(secrets, clues, player, most).length;
      return (hits(one) - hits(other)) / secrets.length;
    }
    clues.push({ guess, ...score(secret, guess) });
  }
  return 0;
}

/** The length of a player's game against each secret that it finds within `most` guesses. */
function lengthsOf(
  secrets: readonly Code[],
  clues: readonly Clue[],
  player: Player,
  most: number,
): number[] {
  if (clues.length >= most) return [];
  const guess = player(clues);
  const groups = new Map<string, Code[]>();
  for (const secret of secrets) {
    const reply = formatReply(score(secret, guess));
    groups.set(reply, [...(groups.get(reply) ?? []), secret]);
  }
  return [...groups.values()].flatMap((group) => {
    const next = [...clues, { guess, ...score(group[0]!, guess) }];
    return group[0] === guess ? next.length : lengthsOf(group, next, player, most);
  });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
