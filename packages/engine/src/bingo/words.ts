import { lower, phrase, type Words } from '@parlour/messages';
import type { Prize } from './formats.ts';
import { isOwnPattern } from './patterns/pattern.ts';

/** The patterns whose names open with a number, and so take no article. */
const COUNTED = ['one-diagonal', 'two-lines', 'two-stamps'];

/**
 * A prize as something that is won: "the full house", "two lines", "your own pattern". Estonian and
 * Spanish give the bare name, so their sentences must ask for no case ending and no article.
 */
export function namePrize({ name, pattern: { id } }: Prize): Words {
  const kind = isOwnPattern(id) ? 'own' : COUNTED.includes(id) ? 'counted' : 'other';
  return phrase('prize.in-sentence', { kind, name: lower(name) });
}
