import { formatNumber } from '@parlour/engine/internal/shared';
import type { Hint } from '@parlour/engine/internal/solver';

/** The first `most` secrets that fit, and how many more there are. */
export function listSome({ candidates, remaining }: Hint, most: number): string {
  const shown = candidates.slice(0, most);
  const more = remaining - shown.length;
  return shown.join(' ') + (more > 0 ? ` and ${formatNumber(more)} more` : '');
}
