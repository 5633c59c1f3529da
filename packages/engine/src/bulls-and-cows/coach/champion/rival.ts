import type { WordSource } from '@parlour/rng/stream';
import { countCandidates, listCandidates } from '../../candidates.ts';
import type { Rules } from '../../rules.ts';
import type { Clue, Code } from '../../score.ts';
import { Field, type Group } from './field.ts';
import { HORIZON, type Finish, type Pace } from './pace.ts';
import { promising, type Stakes } from './race.ts';

/** What a duellist knows of the other side's hunt. */
export interface Rival {
  /** The duellist's own secret, which the other side is after. */
  readonly secret: Code;
  /** The other side's guesses at it. */
  readonly clues: readonly Clue[];
}

/** With more secrets than this left to it, the rival is taken to go at the typical pace. */
const MOST_SECRETS_FOLLOWED = 300;
/** The rival's likely guesses: how many are followed next and later, and how near the best they are. */
const FIRST_WIDTH = 24;
const LATER_WIDTH = 4;
const NEARLY_GUESSES = 0.02;
/** The chance that the rival wastes a turn. It keeps a lost cause worth playing well. */
const SLIP = 0.02;
/** Of two sure wins, the sooner is worth this much more. */
const HASTE = 0.002;

/** Stakes that lead to the fewest guesses on average. */
export const FEWEST_GUESSES = Array.from({ length: HORIZON }, (_, guess) => 1 - guess / HORIZON);

/**
 * The chance that each coming guess is made before the rival's hit. There are no draws and the turn
 * is the duellist's, so its first guess is always in time, whoever began.
 */
export function stakesAgainst(rules: Rules, rival: Rival, pace: Pace, random: WordSource): Stakes {
  let unfinished = [...forecast(rules, rival, pace, random)];
  return Array.from({ length: HORIZON }, (_, guess) => {
    const stake = unfinished.reduce((sum, chance) => sum + chance, 0) * (1 - HASTE) ** guess;
    unfinished = unfinished.map(
      (chance, turn) => SLIP * chance + (1 - SLIP) * (unfinished[turn + 1] ?? 0),
    );
    return stake;
  });
}

/** When a rival who takes any of the best guesses will hit this very secret. */
function forecast(rules: Rules, { secret, clues }: Rival, pace: Pace, random: WordSource): Finish {
  const remaining = countCandidates(rules, clues);
  if (remaining > MOST_SECRETS_FOLLOWED) return pace(remaining);
  const field = new Field(rules, [...new Set([secret, ...listCandidates(rules, clues)])], random);
  const target = field.codes.indexOf(secret);
  const finish = new Array<number>(HORIZON).fill(0);
  const follow = (group: Group, turn: number, chance: number): void => {
    if (turn === HORIZON) return;
    const width = [FIRST_WIDTH, LATER_WIDTH][turn] ?? 1;
    const guesses = group.length <= 2 ? group : likelyGuesses(field, pace, group, width);
    for (const guess of guesses) {
      const rest = field.split(group, guess).find((left) => left.includes(target));
      if (rest) follow(rest, turn + 1, chance / guesses.length);
      else finish[turn]! += chance / guesses.length;
    }
  };
  follow(field.secrets, 0, 1);
  return finish;
}

function likelyGuesses(field: Field, pace: Pace, group: Group, most: number): number[] {
  const ratings = promising(field, pace, group, FEWEST_GUESSES, most, true);
  const least = ratings[0]!.worth - (NEARLY_GUESSES * group.length) / HORIZON;
  return ratings.filter(({ worth }) => worth >= least).map(({ guess }) => guess);
}
