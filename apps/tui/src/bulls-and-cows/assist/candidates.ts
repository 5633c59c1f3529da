import { writeCode, type Colours } from '@parlour/client/internal/bulls-and-cows';
import type { Hint } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';

/** The first `most` secrets that fit, and how many more there are. */
export function listSome({ candidates, remaining }: Hint, most: number, colours?: Colours): string {
  const shown = candidates.slice(0, most);
  const more = remaining - shown.length;
  const codes = shown.map((code) => writeCode(colours, code)).join(' ');
  return more > 0 ? t('terminal.assist.and-more', { codes, more }) : codes;
}
