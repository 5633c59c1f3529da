import { BulkWords, Shuffler } from '@parlour/rng/bulk';
import { openStream } from '@parlour/rng/stream';
import { formatOf } from '../../format-of.ts';
import { columnOf } from '../../formats.ts';
import { NEVER } from '../../odds/call-finder.ts';
import { contestOf } from '../../odds/contenders.ts';
import { handOf } from '../../odds/rules.ts';
import { dealCells, type Cells } from '../../tickets/deal.ts';
import { skippedAt } from '../next-ball.ts';
import { isTogether, type GamePlan } from '../plan.ts';
import { prizeOf } from '../prize.ts';
import { isAlike } from '../winners.ts';

const SEED = 'length';

/**
 * Plays a planned game so many times, with every win claimed at once. For each time, it gives the
 * call on which each prize was won.
 */
export function rehearse(plan: GamePlan, cards: number, games: number): number[][] {
  const format = formatOf(plan);
  const patterns = plan.prizes.map(({ pattern }) => prizeOf(plan.format, pattern).pattern);
  const contests = plan.prizes.map((prize, at) =>
    contestOf(format, patterns[at]!, cards, handOf(prize)),
  );
  const places = plan.prizes.map((_, prize) => placeOf(plan, prize));
  const isStaged = plan.skipColumns && !isTogether(plan);
  const drums = plan.prizes.map((_, prize) => {
    const skipped = skippedAt(plan, prize);
    return (ball: number): boolean => !skipped.includes(columnOf(format, ball));
  });

  const play = (cells: Cells, order: readonly number[]): number[] => {
    const wonAt: number[] = [];
    let unwon = [...plan.prizes.keys()];
    let called: number[] = [];
    while (unwon.length > 0) {
      // The balls to come are settled only until a win changes which columns are skipped.
      const open = isStaged ? unwon.slice(0, 1) : unwon;
      const drum = drums[open[0]!]!;
      const balls = [...called, ...order.filter((ball) => drum(ball) && !called.includes(ball))];
      const callOfBall = new Uint16Array(format.balls + 1).fill(NEVER, 1);
      balls.forEach((ball, index) => (callOfBall[ball] = index + 1));
      for (const prize of open)
        wonAt[prize] = callOfPlace(contests[prize]!(cells, callOfBall), places[prize]!);
      if (!isStaged) break;
      const calls = Math.max(called.length, Math.min(...open.map((prize) => wonAt[prize]!)));
      called = balls.slice(0, calls);
      unwon = unwon.filter((prize) => !open.includes(prize) || wonAt[prize]! > calls);
    }
    return wonAt;
  };

  const source = new BulkWords(openStream(SEED, 'simulation'));
  const shuffler = new Shuffler(format.balls);
  const turns = Uint16Array.from({ length: format.balls }, (_, turn) => turn);
  return Array.from({ length: games }, (_, game) => {
    shuffler.shuffle(source, turns);
    const order = Array<number>(format.balls);
    turns.forEach((turn, index) => (order[turn] = index + 1));
    return play(dealCells(format, `${SEED} ${game}`, cards), order);
  });
}

/** How many earlier prizes ask the same of a card: 1 for a second house. */
export function placeOf({ prizes }: GamePlan, prize: number): number {
  return prizes.slice(0, prize).filter((earlier) => isAlike(earlier, prizes[prize]!)).length;
}

/** Those who tie share one place. If nobody is left for a place, it ends with the one before. */
function callOfPlace(wins: Uint16Array, place: number): number {
  let call = 0;
  for (let taken = 0; taken <= place; taken++) {
    let next = NEVER;
    for (const win of wins) if (win > call && win < next) next = win;
    if (next < NEVER) call = next;
  }
  return call;
}
