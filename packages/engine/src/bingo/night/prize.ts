import { Recent } from '../../kept.ts';
import { unwrap } from '../../result.ts';
import { formatOf } from '../format-of.ts';
import type { FormatId, Prize } from '../formats.ts';
import { parsePattern, prizeFor } from '../patterns/parse.ts';

/** Every view and claim asks for its game's. */
const prizes = new Recent<Prize>(1024);

/** The prize for a pattern's id, which a night has checked already. */
export function prizeOf(id: FormatId, pattern: string): Prize {
  return prizes.get(`${id} ${pattern}`, () => {
    const format = formatOf(id);
    return prizeFor(format, unwrap(parsePattern(format, pattern)));
  });
}
