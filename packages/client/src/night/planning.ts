import { fieldsOf } from '@parlour/engine';
import type { FormatId } from '@parlour/engine/internal/bingo';
import { parseProgramme, type GamePlan } from '@parlour/engine/internal/night';

/** What a night plays until its host chooses otherwise. */
export const QUICK_FORMAT: FormatId = 'us75';

/**
 * Whether a stored draft holds games that can be shown. A reward may still be one to refuse, and a
 * deck may stand only in the first game that uses it.
 */
export function isProgramme(stored: unknown): stored is readonly GamePlan[] {
  if (!Array.isArray(stored)) return false;
  const games = stored.map(fieldsOf);
  const bare = games.map(({ format, deck, prizes }) => ({
    format,
    deck,
    prizes: Array.isArray(prizes)
      ? prizes.map((prize) => ({ pattern: fieldsOf(prize).pattern }))
      : [],
  }));
  const read = parseProgramme(bare, 0);
  return read.ok && read.value.every(({ format }, at) => format === games[at]!.format);
}
