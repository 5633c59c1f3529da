import { formatOf } from '../format-of.ts';
import { columnOf } from '../formats.ts';
import { unusedColumns } from '../patterns/columns.ts';
import { isTogether, type GamePlan } from './plan.ts';
import { prizeOf } from './prize.ts';
import type { GameState } from './state.ts';

/**
 * The ball that a call would draw. One that is skipped keeps its place for a later prize, and one
 * that was undone comes again, whatever columns have come back since.
 */
export function nextBall(game: GameState): number | undefined {
  const [format, skipped, called] = [
    formatOf(game.plan),
    skippedColumns(game),
    new Set(game.called),
  ];
  return (
    game.draws.find(({ ball }) => !called.has(ball))?.ball ??
    game.order.find((ball) => !called.has(ball) && !skipped.includes(columnOf(format, ball)))
  );
}

export function hasNextBall(game: GameState): boolean {
  const { plan, called, order } = game;
  return plan.skipColumns ? nextBall(game) !== undefined : called.length < order.length;
}

/**
 * The columns, from 0, that are not being drawn from. One that has been drawn from stays in, or a
 * host could steer the balls by going back and forth between prizes.
 */
export function skippedColumns({ plan, prize, draws }: GameState): number[] {
  return skippedAt(plan, Math.max(prize, draws.at(-1)?.prize ?? 0));
}

/** The columns that neither this prize nor an earlier one uses; if all are open at once, that none does. */
export function skippedAt(plan: GamePlan, prize: number): number[] {
  const { format, prizes, skipColumns } = plan;
  if (!skipColumns) return [];
  const played = isTogether(plan) ? prizes : prizes.slice(0, prize + 1);
  const patterns = played.map(({ pattern }) => prizeOf(format, pattern).pattern);
  return unusedColumns(formatOf(format), patterns);
}

/** A game's `draws` after it has drawn this ball. */
export function withDraw({ plan, prize, draws }: GameState, ball: number): GameState['draws'] {
  if (!plan.skipColumns || draws.some((draw) => draw.ball === ball)) return draws;
  return [...draws, { ball, prize: Math.max(prize, draws.at(-1)?.prize ?? 0) }];
}

/** How many balls had been drawn each time that skipped columns came back. The host chooses when. */
export function returnsOfColumns({ plan, draws }: GameState): number[] {
  const counts = draws.map(({ prize }) => skippedAt(plan, prize).length);
  return counts.flatMap((count, at) =>
    count < (counts[at - 1] ?? skippedAt(plan, 0).length) ? at : [],
  );
}
