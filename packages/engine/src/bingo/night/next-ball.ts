import { columnOf, FORMATS } from '../formats.ts';
import { unusedColumns } from '../patterns/columns.ts';
import { isTogether } from './plan.ts';
import { prizeOf } from './prize.ts';
import type { GameState } from './state.ts';
import { unwonPrizesOf } from './winners.ts';

/** The ball that a call would draw. One that is skipped keeps its place for a later prize. */
export function nextBall(game: GameState): number | undefined {
  const [format, skipped] = [FORMATS[game.plan.format], skippedColumns(game)];
  return game.order.find(
    (ball) => !game.called.includes(ball) && !skipped.includes(columnOf(format, ball)),
  );
}

/** The columns, from 0, that are not being drawn from. */
export function skippedColumns(game: GameState): number[] {
  const { format, prizes, skipColumns } = game.plan;
  if (!skipColumns) return [];
  const wanted = isTogether(game.plan) ? unwonPrizesOf(game) : [game.prize];
  const patterns = wanted.map((prize) => prizeOf(format, prizes[prize]!.pattern).pattern);
  return patterns.length > 0 ? unusedColumns(FORMATS[format], patterns) : [];
}
