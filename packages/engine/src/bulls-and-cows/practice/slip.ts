import { phrase, type Words } from '@parlour/messages';
import type { Result } from '../../result.ts';
import { oldestFirst, readShelf } from '../../shelf.ts';
import type { Store } from '../../store.ts';
import type { Situation } from '../coach/coach.ts';
import type { Review, ReviewTurn } from '../coach/review.ts';
import { costliestTurn } from '../coach/verdicts.ts';
import { retryConfig, type BullsConfig } from '../config.ts';
import { dailyGame } from '../daily/game.ts';
import { bullsGame, type BullsView } from '../game.ts';
import type { Clue } from '../score.ts';
import { formatGuesses } from '../words.ts';

/** The position in the player's own rounds where a choice cost most. */
export interface Slip {
  /** Counted from 1. */
  readonly turn: number;
  readonly played: ReviewTurn;
  /** What the player knew then. */
  readonly clues: readonly Clue[];
  /** The round that starts just before that choice. */
  readonly retry: BullsConfig;
}

const ROUNDS_SEARCHED = 10;

/** Reviews the latest rounds. A position that has been tried again gives way to the next. */
export async function findSlip(
  store: Store,
  review: (round: Situation) => Promise<Result<Review>>,
): Promise<Slip | undefined> {
  const plain = (await readShelf(bullsGame, store, 'finished')).games;
  const daily = (await readShelf(dailyGame, store, 'finished')).games;
  const retried = new Set(plain.map(({ record }) => positionOf(record.config)));
  const rounds = [...plain.filter(({ record }) => !record.config.given), ...daily]
    .filter(({ view }) => view.clues.length > 0)
    .sort(oldestFirst)
    .slice(-ROUNDS_SEARCHED);
  const slips: Slip[] = [];
  for (const { view } of rounds) {
    const graded = await review(view);
    const slip = graded.ok && slipOf(view, graded.value);
    if (slip && !retried.has(positionOf(slip.retry))) slips.push(slip);
  }
  return slips.sort((one, other) => one.played.lost - other.played.lost).at(-1);
}

export function describeSlip({ turn, played: { guess, before, lost, exact } }: Slip): Words {
  return phrase('practice.slip', {
    turn,
    guess,
    before,
    lost: formatGuesses(lost),
    exact: `${exact}`,
  });
}

function slipOf(round: BullsView, review: Review): Slip | undefined {
  const kept = costliestTurn(review);
  if (kept === undefined) return undefined;
  const clues = round.clues.slice(0, kept);
  return { turn: kept + 1, played: review.turns[kept]!, clues, retry: retryConfig(round, kept) };
}

function positionOf({ secret, given }: BullsConfig): string {
  return JSON.stringify([secret, given]);
}
