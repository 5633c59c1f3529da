import { phrase } from '@parlour/messages';
import { integerBelow } from '@parlour/rng/integers';
import { shuffle } from '@parlour/rng/shuffle';
import type { WordSource } from '@parlour/rng/stream';
import { problemOf, type Problem } from '../../result.ts';
import { listCandidates } from '../candidates.ts';
import type { Clue } from '../score.ts';
import type { Entrant } from './entrants.ts';
import { Patience } from './patience.ts';
import { Referee } from './referee.ts';
import type { ArenaRequest } from './request.ts';

/** The games that a bot lost to one kind of cause. The message and the clues are of the first. */
export interface Loss extends Problem {
  readonly games: number;
  readonly clues: readonly Clue[];
}

/** How a bot fared. */
export interface Trial {
  /** How many secrets it found with one guess, with two, and so on. */
  readonly distribution: readonly number[];
  readonly losses: readonly Loss[];
  /** Whether it answered the same clues in two ways, and so met secrets drawn at random. */
  readonly sampled: boolean;
}

/**
 * Plays a game for each secret, so that memory gains nothing. While a bot answers the same clues
 * alike, each answer was fixed before it met any secret that fits them, and it meets every secret once.
 * One that varies could rule out those that it has met, so its wins are struck out and played again
 * on secrets that are drawn independently.
 */
export async function runTrial(
  request: ArenaRequest,
  entrant: Entrant,
  random: WordSource,
  onProgress: (done: number) => void,
): Promise<Trial> {
  const secrets = shuffle(random, listCandidates(request.rules, []));
  const referee = new Referee(request, entrant);
  const patience = new Patience();
  const losses = new Map<string, Loss>();
  let wins: number[] = [];
  let [lost, sampled] = [0, false];
  const lose = (problem: Problem, clues: readonly Clue[], games: number): void => {
    const loss = losses.get(problem.code) ?? { ...problem, games: 0, clues };
    losses.set(problem.code, { ...loss, games: loss.games + games });
    lost += games;
  };
  try {
    for (let done = 0; done < secrets.length; done = wins.length + lost) {
      onProgress(done / secrets.length);
      if (patience.isSpent) {
        lose(problemOf('retired', phrase('arena.retired')), [], secrets.length - done);
        break;
      }
      const game = await referee.play(
        secrets[sampled ? integerBelow(random, secrets.length) : done]!,
      );
      patience.note(game);
      if (game.problem) lose(game.problem, game.clues, 1);
      else wins.push(game.clues.length);
      if (referee.hasVaried && !sampled) [wins, sampled] = [[], true];
    }
  } finally {
    await entrant.stop?.();
  }
  return { distribution: distributionOf(wins), losses: [...losses.values()], sampled };
}

function distributionOf(wins: readonly number[]): number[] {
  const counts: number[] = [];
  for (const guesses of wins) counts[guesses - 1] = (counts[guesses - 1] ?? 0) + 1;
  return Array.from(counts, (count: number | undefined) => count ?? 0);
}
