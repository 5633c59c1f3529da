import { unwrap } from '../../result.ts';
import { FORMATS, type FormatId, type Prize } from '../formats.ts';
import { parsePattern, prizeFor } from '../patterns/parse.ts';

/** The prize for a pattern's id, which a night has checked already. */
export function prizeOf(id: FormatId, pattern: string): Prize {
  const format = FORMATS[id];
  return prizeFor(format, unwrap(parsePattern(format, pattern)));
}
