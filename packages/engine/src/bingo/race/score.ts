import { fieldsOf, readJson } from '../../input.ts';
import { parseRecord } from '../../record.ts';
import { folderOf } from '../../saves.ts';
import type { Store } from '../../store.ts';
import { raceGame } from './game.ts';

/** How the player has fared lately. */
export interface RaceScore {
  readonly races: number;
  readonly won: number;
  /** The wins since the last defeat. */
  readonly streak: number;
}

/** Only so many are replayed, however many have been run. */
const RECENT_RACES = 20;

export async function readRaceScore(store: Store): Promise<RaceScore> {
  const wins = (await store.list(folderOf(raceGame, 'finished')))
    .map(({ text }) => ({ text, at: String(fieldsOf(readJson(text)).startedAt) }))
    .sort((a, b) => b.at.localeCompare(a.at))
    .slice(0, RECENT_RACES)
    .map(({ text }) => parseRecord(raceGame, text))
    .flatMap((replayed) => (replayed.ok ? replayed.value.state.winner === 'player' : []));
  return {
    races: wins.length,
    won: wins.filter(Boolean).length,
    streak: [...wins, false].indexOf(false),
  };
}
