import type { OpaqueGame } from '../../game.ts';
import type { GameRecord } from '../../record.ts';
import { oldestFirst, readShelf, type Shelved } from '../../shelf.ts';
import type { Store } from '../../store.ts';
import type { Day } from '../daily/calendar.ts';
import { firstOfEach, readDiary, streakOf, type Streak } from '../daily/diary.ts';
import { dailyGame } from '../daily/game.ts';
import { OPPONENTS, type DuelConfig, type Opponent } from '../duel/config.ts';
import { duelGame } from '../duel/game.ts';
import type { DuelView } from '../duel/view.ts';
import { bullsGame } from '../game.ts';
import { findKnown, readGlimpses, type SecretConfig } from '../known.ts';
import { PLAYER } from '../moves.ts';
import { variantKey, variantStats, type Round, type VariantStats } from './variant.ts';

/** The duels against one kind of opponent. Against a friend, `won` counts Player 1's wins. */
export interface DuelStats {
  readonly opponent: Opponent;
  readonly played: number;
  readonly won: number;
  /** The wins against a secret that the player had met before. */
  readonly assisted: number;
}

/** A player's statistics. They are derived from the stored records, and never stored themselves. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Rounds with the coach, or with a secret that the player chose or had met before. */
  readonly assisted: number;
  /** Unassisted rounds won in a row. An assisted round neither adds to it nor ends it. */
  readonly streak: Streak;
  readonly dailyStreak: Streak;
  /** Each kind of round that has been played, the most played first. */
  readonly variants: readonly VariantStats[];
  readonly duels: readonly DuelStats[];
  /** The latest rounds, newest first. */
  readonly recent: readonly Round[];
  /** The latest duels, newest first. */
  readonly recentDuels: readonly Shelved<DuelConfig, DuelView>[];
  /** Stored games that are damaged or from a newer version, and so left out. */
  readonly unreadable: number;
}

export const GAMES: readonly OpaqueGame<SecretConfig, unknown>[] = [bullsGame, dailyGame, duelGame];

const RECENT_ROUNDS = 20;

/** Reads every finished round and duel. Rejects if the store cannot be read. */
export async function readStats(store: Store, today: Day): Promise<Stats> {
  const [plain, daily, duels, diary, unfinished, glimpses] = await Promise.all([
    readShelf(bullsGame, store, 'finished'),
    readShelf(dailyGame, store, 'finished'),
    readShelf(duelGame, store, 'finished'),
    readDiary(store, today),
    Promise.all(GAMES.map((game) => readShelf(game, store, 'playing'))),
    readGlimpses(store),
  ]);
  const records = [plain, daily, duels, ...unfinished].flatMap(({ games }) =>
    games.map(({ record }) => record),
  );
  const known = findKnown(records, glimpses);
  const rounds = [...plain.games, ...firstOfEach(daily.games)]
    .sort(oldestFirst)
    .map(({ record, view }): Round => ({
      record,
      view: known.has(record) ? { ...view, assisted: true } : view,
    }));
  const views = rounds.map(({ view }) => view);
  const unassisted = views.filter(({ assisted }) => !assisted);
  return {
    played: views.length,
    won: views.filter(({ status }) => status === 'won').length,
    assisted: views.length - unassisted.length,
    streak: streakOf(unassisted.map(({ status }) => status === 'won')),
    dailyStreak: diary.streak,
    variants: byVariant(rounds)
      .map(variantStats)
      .sort((a, b) => b.played - a.played),
    duels: duelStats(duels.games, known),
    recent: rounds.slice(-RECENT_ROUNDS).reverse(),
    recentDuels: duels.games.slice(-RECENT_ROUNDS).reverse(),
    unreadable: plain.unreadable + daily.unreadable + duels.unreadable,
  };
}

function byVariant(rounds: readonly Round[]): Round[][] {
  const groups = new Map<string, Round[]>();
  for (const round of rounds) {
    const key = variantKey(round.record.config);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(round);
  }
  return [...groups.values()];
}

function duelStats(
  duels: readonly Shelved<unknown, DuelView>[],
  known: ReadonlySet<GameRecord>,
): DuelStats[] {
  return (Object.keys(OPPONENTS) as Opponent[]).flatMap((opponent) => {
    const played = duels.filter(({ view }) => view.opponent === opponent);
    if (played.length === 0) return [];
    const won = played.filter(({ view }) => view.turn.seat === PLAYER);
    const assisted = won.filter(({ record }) => known.has(record)).length;
    return { opponent, played: played.length, won: won.length, assisted };
  });
}
