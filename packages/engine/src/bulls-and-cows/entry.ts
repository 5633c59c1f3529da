import { typeDigit, type Role } from './code.ts';
import type { Rules } from './rules.ts';

/** A code being typed. */
export interface Entry {
  readonly text: string;
  /** What to tell the typist. */
  readonly mistake?: string;
  /** Why a key was left out since the last erase, so that `text` may not be what was meant. */
  readonly refusal?: string;
}

/** Nothing typed. */
export const NO_ENTRY: Entry = { text: '' };

/** The entry after a key, or after a paste taken key by key. */
export function typeKeys(rules: Rules, entry: Entry, keys: string, role: Role = 'guess'): Entry {
  return [...keys].reduce(({ text, refusal }: Entry, key): Entry => {
    const typed = typeDigit(rules, text, key, role);
    if (typed.ok) return { text: typed.value, ...(refusal && { refusal, mistake: refusal }) };
    return { text, mistake: typed.problem.message, refusal: typed.problem.message };
  }, entry);
}

/** The entry after Backspace. */
export function eraseKey({ text }: Entry): Entry {
  return { text: text.slice(0, -1) };
}

/**
 * What to show in place of playing the entry when Enter is pressed, if a key was left out: `11234`
 * must not cost a turn as 1234. A second Enter plays it.
 */
export function doubtEntry({ length }: Rules, { text, refusal }: Entry): Entry | undefined {
  if (refusal === undefined) return undefined;
  return {
    text,
    mistake: text.length < length ? refusal : `${refusal} Enter again plays ${text}.`,
  };
}
