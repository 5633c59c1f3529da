import { all, ok, type Result } from '@parlour/engine';
import {
  givenTitle,
  nightMove,
  parseNightConfig,
  parseProgramme,
  planMove,
  type GamePlan,
  type NightView,
} from '@parlour/engine/internal/night';

/** What a host can change once the night has started. Its games are those not yet begun. */
interface Replan {
  /** Empty for none. */
  readonly title: string;
  readonly lastBall: boolean;
  readonly games: readonly GamePlan[];
}

/** The moves for what differs. All are read first, so that one mistake does not save half a plan. */
export function movesToReplan(view: NightView, wanted: Replan): Result<string[]> {
  const { lastBall, unplayed } = view.host!;
  const read = all({
    named: parseNightConfig({ title: wanted.title }),
    games: parseProgramme(wanted.games, Number(view.status === 'ready')),
  });
  if (!read.ok) return read;
  const { title } = read.value.named;
  const plan = planMove(read.value.games);
  const moves = [
    wanted.lastBall !== lastBall && nightMove('last-ball', wanted.lastBall ? 'on' : 'off'),
    title !== givenTitle(view) && nightMove(title ? 'title' : 'untitle', title),
    plan !== planMove(unplayed) && plan,
  ];
  return ok(moves.filter((move) => move !== false));
}

/**
 * A draft of the games to come, made when those in `had` were unplayed. It loses those that have
 * begun since, and gains any that was put in ahead of them.
 */
export function followNight(
  draft: readonly GamePlan[],
  had: readonly GamePlan[],
  unplayed: readonly GamePlan[],
): GamePlan[] {
  // The night already has it: it was saved, and the window went before it could be discarded.
  if (isSame(draft, unplayed)) return [...draft];
  const gained = unplayed.length - had.length;
  if (gained >= 0) return [...unplayed.slice(0, gained), ...draft];
  const games = [...draft];
  for (const begun of had.slice(0, -gained)) {
    const place = games.findIndex((game) => isSame(game, begun));
    const [first] = games;
    const isEdited =
      first?.format === begun.format && !unplayed.some((game) => isSame(game, first));
    if (place >= 0 || isEdited) games.splice(Math.max(place, 0), 1);
  }
  return games;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
