import { fieldsOf, readJson } from '../../../input.ts';
import { replay, type GameRecord } from '../../../record.ts';
import { fail, ok, unwrap, type Result } from '../../../result.ts';
import { nightGame } from '../game.ts';
import { announce } from '../hall.ts';

const FORMAT = 'parlour-night';
const VERSION = 1;

/** The largest night file that is read, in bytes. */
export const MAX_NIGHT_BYTES = 8 * 1024 * 1024;

/** The largest real file has 400,000 moves. Millions of empty lists would take seconds to build. */
const MOST_BRACKETS = 500_000;

export interface NightFile {
  readonly record: unknown;
  readonly announced: readonly unknown[];
}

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

export function parseNightFile(text: string): Result<NightFile> {
  if (text.length > MAX_NIGHT_BYTES)
    return fail('too-large', `A night's file holds at most ${MAX_NIGHT_BYTES / 2 ** 20} MiB.`);
  if (countBrackets(text) > MOST_BRACKETS)
    return fail('too-large', "This is not a night's record: it holds too many lists and objects.");
  const input = readJson(text.trim());
  if (input === undefined)
    return fail('not-a-night', "This is not a night's record: it is not valid JSON.");
  const { format, version, record, announced } = fieldsOf(input);
  const isNewer = exceeds(version, VERSION) || exceeds(fieldsOf(record).version, nightGame.version);
  if (format === FORMAT && isNewer) {
    return fail('newer', 'This night was exported by a newer version of Parlour.');
  }
  if (format === FORMAT && version === VERSION && Array.isArray(announced))
    return ok({ record, announced });
  return fail('not-a-night', "This is not a night's record; export one from the night.");
}

function countBrackets(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === '[' || text[at] === '{') count++;
  return count;
}

function exceeds(version: unknown, known: number): boolean {
  return typeof version === 'number' && version > known;
}
