import { phrase } from '@parlour/messages';
import { fieldsOf, readJson } from '../../../input.ts';
import { fail, ok, type Result } from '../../../result.ts';
import { nightGame } from '../game.ts';
import { FORMAT, MAX_NIGHT_BYTES, VERSION } from './file.ts';

/** The largest real file has 400,000 moves. Millions of empty lists would take seconds to build. */
const MOST_BRACKETS = 500_000;

export interface NightFile {
  readonly record: unknown;
  readonly announced: readonly unknown[];
  readonly takings: unknown;
}

export function parseNightFile(text: string): Result<NightFile> {
  if (text.length > MAX_NIGHT_BYTES)
    return fail('too-large', phrase('night.file.too-large', { size: MAX_NIGHT_BYTES / 2 ** 20 }));
  if (countBrackets(text) > MOST_BRACKETS)
    return fail('too-large', phrase('night.file.too-nested'));
  const input = readJson(text.trim());
  if (input === undefined) return fail('not-a-night', phrase('night.file.not-json'));
  const { format, version, record, announced, takings } = fieldsOf(input);
  const isNewer = exceeds(version, VERSION) || exceeds(fieldsOf(record).version, nightGame.version);
  if (format === FORMAT && isNewer) {
    return fail('newer', phrase('night.file.newer'));
  }
  if (format === FORMAT && version === VERSION && Array.isArray(announced))
    return ok({ record, announced, takings });
  return fail('not-a-night', phrase('night.file.not-a-night'));
}

function countBrackets(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === '[' || text[at] === '{') count++;
  return count;
}

function exceeds(version: unknown, known: number): boolean {
  return typeof version === 'number' && version > known;
}
