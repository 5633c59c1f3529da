import type { Hint } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';

/** The first `most` secrets that fit, and how many more there are. */
export function listSome({ candidates, remaining }: Hint, most: number): string {
  const shown = candidates.slice(0, most);
  const more = remaining - shown.length;
  const codes = shown.join(' ');
  return more > 0 ? t('terminal.assist.and-more', { codes, more }) : codes;
}
