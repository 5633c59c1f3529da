import { fieldsOf } from '@parlour/engine';
import type { FormatId } from '@parlour/engine/internal/bingo';
import { parseGamePlan, type GamePlan } from '@parlour/engine/internal/night';

/** What a night plays until its host chooses otherwise. */
export const QUICK_FORMAT: FormatId = 'us75';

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
