import { all, ok, type Result } from '@parlour/engine';
import { formatOf, formatSeries, printedSeries } from '@parlour/engine/internal/bingo';
import {
  gamesOf,
  givenTitle,
  nightMove,
  parseNightConfig,
  parseProgramme,
  planMove,
  type GamePlan,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, phrase, type Words } from '@parlour/messages';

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
 * Says so if these games would leave behind the cards of a deck that was planned. Those may be
 * printed or handed out, and a card of the same number holds other items in any other deck or size.
 */
export function warnOfChangedDecks(view: NightView, games: readonly GamePlan[]): Words | undefined {
  const { unplayed, firstUnplayed } = view.host!;
  const known = [...gamesOf(view), ...unplayed].map(({ format }) => format);
  const fresh = games.flatMap(({ format }, at) =>
    known.includes(format) ? [] : firstUnplayed + at,
  );
  const dropped = unplayed.filter(({ format }) => games.every((game) => game.format !== format));
  const isDeckInvolved = [...dropped, ...fresh.map((game) => games[game - firstUnplayed]!)].some(
    ({ deck }) => deck,
  );
  const { cards, sold, hasGivenSeries } = view.host!;
  const [old] = dropped;
  // A deck's cards may have been made on the Cards page, which tells no night.
  const mayBeOut = old?.deck ?? (cards > 0 || sold || hasGivenSeries || view.books);
  if (!old || fresh.length === 0 || !isDeckInvolved || !mayBeOut) return undefined;
  const format = formatOf(old);
  return phrase('screen.plan.deck-changed', {
    count: fresh.length,
    games: list(fresh),
    format: format.name,
    series: formatSeries(printedSeries(format, view.series)),
  });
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
