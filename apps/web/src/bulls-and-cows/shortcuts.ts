import type { Colours } from '@parlour/client/internal/bulls-and-cows';
import { kindOf, type Rules } from '@parlour/engine/internal/bulls-and-cows';

/** What stands for a shortcut's letter in a game whose codes are typed in letters. */
const STAND_INS: Readonly<Partial<Record<string, string>>> = { n: '.', c: '!', h: '?', u: '<' };

export interface Spelling {
  readonly rules: Rules;
  readonly colours: Colours | undefined;
}

export function takesLetters({ rules, colours }: Spelling): boolean {
  return !!colours || kindOf(rules) !== 'digit';
}

/** The key, in lower case, that a shortcut has in this game. */
export function keyOf(spelling: Spelling, shortcut: string): string {
  return (takesLetters(spelling) && STAND_INS[shortcut]) || shortcut;
}
