import { all, fieldsOf, ok, unwrap, type Result } from '@parlour/engine';
import type { FormatId } from '@parlour/engine/internal/bingo';
import {
  nightMove,
  parseGamePlan,
  parseNightConfig,
  parseProgramme,
  type GamePlan,
  type NightView,
} from '@parlour/engine/internal/night';
import { PACE_SECONDS } from './preferences.ts';

/** What a night plays until its host chooses otherwise. */
export const QUICK_FORMAT: FormatId = 'us75';

export function usualGame(format: FormatId): GamePlan {
  return unwrap(parseGamePlan({ format }));
}

/** Whether a stored draft holds games that can be shown. A reward may still be one to refuse. */
export function isProgramme(stored: unknown): stored is readonly GamePlan[] {
  return (
    Array.isArray(stored) &&
    stored.map(fieldsOf).every(({ format, prizes }) => {
      if (typeof format !== 'string' || !Array.isArray(prizes)) return false;
      const patterns = prizes.map((prize) => ({ pattern: fieldsOf(prize).pattern }));
      const plan = parseGamePlan({ format, prizes: patterns });
      return plan.ok && plan.value.format === format;
    })
  );
}

/** A game with a format's usual prizes. Patterns belong to a format, but the rewards can stay. */
export function inFormat({ prizes }: GamePlan, format: FormatId): GamePlan {
  return {
    format,
    prizes: usualGame(format).prizes.map((usual, index) => ({ ...prizes[index], ...usual })),
  };
}

export function moveGame(games: readonly GamePlan[], from: number, to: number): GamePlan[] {
  return games.toSpliced(from, 1).toSpliced(to, 0, games[from]!);
}

/** "54 calls, 7 min", at the timer's usual pace. */
export function describeLength(calls: number): string {
  const minutes = Math.max(1, Math.round((calls * PACE_SECONDS.usual) / 60));
  return `${Math.round(calls)} calls, ${minutes} min`;
}

/** What a host can change once the night has started. Its games are those not yet begun. */
export interface Replan {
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
  const games = JSON.stringify(read.value.games);
  const moves = [
    wanted.lastBall !== lastBall && nightMove('last-ball', wanted.lastBall ? 'on' : 'off'),
    title !== view.title && nightMove('title', title),
    games !== JSON.stringify(unplayed) && nightMove('plan', games),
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
  if (JSON.stringify(draft) === JSON.stringify(unplayed)) return [...draft];
  const gained = unplayed.length - had.length;
  if (gained >= 0) return [...unplayed.slice(0, gained), ...draft];
  const games = [...draft];
  for (const begun of had.slice(0, -gained)) {
    const place = games.findIndex((game) => JSON.stringify(game) === JSON.stringify(begun));
    if (place >= 0) games.splice(place, 1);
  }
  return games;
}
