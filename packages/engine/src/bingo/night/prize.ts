import { unwrap } from '../../result.ts';
import { formatOf } from '../format-of.ts';
import type { FormatId, Prize } from '../formats.ts';
import { parsePattern, prizeFor } from '../patterns/parse.ts';

/** The prize for a pattern's id, which a night has checked already. */
export function prizeOf(id: FormatId, pattern: string): Prize {
  const format = formatOf(id);
  return prizeFor(format, unwrap(parsePattern(format, pattern)));
}
