import { replay, type GameRecord } from '../../../record.ts';
import { unwrap } from '../../../result.ts';
import { nightGame } from '../game.ts';
import { announce } from '../hall.ts';

export const FORMAT = 'parlour-night';
export const VERSION = 1;

/** The largest night file that is read, in bytes. */
export const MAX_NIGHT_BYTES = 8 * 1024 * 1024;

/**
 * A night as the text of a file: its record, and each game as it was announced. The record holds
 * the night's seed, so until the night is closed the file gives away the balls to come.
 */
export function exportNight(record: GameRecord): string {
  const { past, game } = unwrap(replay(nightGame, record)).state;
  const announced = [...past, game].map((played) => JSON.stringify(announce(played)));
  const head = `{"format":"${FORMAT}","version":${VERSION},"announced":[`;
  return `${head}\n${announced.join(',\n')}\n],"record":${JSON.stringify(record)}}\n`;
}
