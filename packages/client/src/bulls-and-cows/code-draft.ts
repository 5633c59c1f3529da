import { fail, type Problem, type Result } from '@parlour/engine';
import {
  parseGuess,
  parseSecret,
  remarkOnRepeat,
  typeDigit,
  type Clue,
  type Code,
  type Role,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { problemOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { parseCodeIn, readWord, symbolOfKey } from './colour-reading.ts';
import { describeRulesIn, writeCode } from './colour-words.ts';
import type { Colours } from './colours.ts';

/** What is being typed. A `hidden` secret shows as dots, and is checked only when it is whole. */
export type EntryRole = Role | 'hidden';

export interface Draft {
  readonly text: string;
  /** Where the next digit goes, if not at the end. In a whole code it replaces the one there. */
  readonly cursor?: number | undefined;
  /** What to tell the typist. It is not stored with the rest. */
  readonly mistake?: Problem | undefined;
  /** The keys up to one that was left out since the last erase, so `text` may not be what was meant. */
  readonly refused?: string | undefined;
  /** The keys since the last space, which may yet spell a colour's name, and the draft before them. */
  readonly word?: { readonly keys: string; readonly after: Draft };
}

export const EMPTY_DRAFT: Draft = { text: '' };

/** The draft after a key, or after a paste taken key by key. */
export function typeKeys(
  rules: Rules,
  draft: Draft,
  keys: string,
  role: EntryRole,
  colours?: Colours,
): Draft {
  if (role === 'hidden') return { text: draft.text + (colours ? keys : keys.replace(/\s/g, '')) };
  if (!colours) return typeSymbols(rules, draft, keys, role);
  return [...keys].reduce((typed, key) => typeColour(rules, typed, key, role, colours), draft);
}

/** `gr` is green and red until `gre` shows it to be one name, so each key reads its word afresh. */
function typeColour(rules: Rules, draft: Draft, key: string, role: Role, colours: Colours): Draft {
  const { word = { keys: '', after: { text: draft.text, refused: draft.refused } }, ...rest } =
    draft;
  if (/[\s,]/.test(key)) {
    const whole = readWord(colours, word.keys);
    return whole.ok && draft.word ? typeSymbols(rules, word.after, whole.value, role) : rest;
  }
  const keys = word.keys + key;
  const symbols = readWord(colours, keys, { isAlone: word.after.text === '', isUnfinished: true });
  if (symbols.ok && draft.cursor === undefined) {
    return { ...typeSymbols(rules, word.after, symbols.value, role), word: { ...word, keys } };
  }
  const symbol = symbolOfKey(colours, key);
  if (symbol.ok) return typeSymbols(rules, rest, symbol.value, role);
  return { ...rest, mistake: symbol.problem, refused: key };
}

function typeSymbols(rules: Rules, draft: Draft, keys: string, role: Role): Draft {
  let { text, cursor, refused } = draft;
  let mistake: Problem | undefined;
  for (const key of keys) {
    // Swapping two digits repeats one for a moment, so one typed in the middle is judged alone until Enter.
    const before = cursor === undefined ? text : '';
    const typed = typeDigit(rules, before, key, role);
    if (!typed.ok) [mistake, refused] = [typed.problem, before + key];
    else if (cursor === undefined) text = typed.value;
    else {
      const start = text.slice(0, cursor) + typed.value;
      const rest = text.slice(text.length < rules.length ? cursor : start.length);
      ({ text, cursor } = withCursor(start + rest, start.length));
    }
  }
  return { text, cursor, ...(mistake && { mistake }), ...(refused && { refused }) };
}

export function moveCursor({ text, cursor = text.length }: Draft, step: number): Draft {
  return withCursor(text, Math.max(0, cursor + step));
}

/** Erases the digit under the cursor, or else the last. */
export function eraseKey({ text, cursor = text.length - 1 }: Draft): Draft {
  return withCursor(text.slice(0, cursor) + text.slice(cursor + 1), cursor);
}

function withCursor(text: string, place: number): Draft {
  return { text, cursor: place >= 0 && place < text.length ? place : undefined };
}

export function showDraft({ text }: Draft, role: EntryRole, colours?: Colours): string {
  return role === 'hidden' ? '•'.repeat(text.length) : writeCode(colours, text);
}

/**
 * What Enter gives: the code to play, or else the draft to show. If a key was left out it takes a
 * second Enter, so that `11234` does not cost a turn as 1234. Nor does a guess that was `tried`.
 */
export function finishDraft(
  rules: Rules,
  { text, refused }: Draft,
  role: EntryRole,
  tried: readonly Clue[] = [],
  colours?: Colours,
): Code | Draft {
  const repeat = role === 'guess' && remarkOnRepeat([...tried, { guess: text }]);
  if (repeat) return { text, mistake: problemOf('tried', repeat) };
  const isWhole = text.length === rules.length;
  // A word is typed at a run, so the letter that was left out is the cause to name.
  if (refused && role !== 'hidden' && (isWhole || rules.words)) {
    const key = symbolOfKey(colours, refused.at(-1)!);
    const slip = key.ok ? typeDigit(rules, '', refused, role) : key;
    if (!slip.ok) {
      const doubt = phrase('screen.bulls.enter-again', { cause: slip.problem, code: text });
      return { text, mistake: isWhole ? problemOf(slip.problem.code, doubt) : slip.problem };
    }
  }
  const parse = role === 'guess' ? parseGuess : parseSecret;
  const code = role === 'hidden' ? parseHiddenSecret(rules, text, colours) : parse(rules, text);
  if (code.ok) return code.value;
  return { text: role === 'hidden' ? '' : text, mistake: code.problem };
}

/** Reads a secret that was typed unseen. The usual messages would give its digits away. */
export function parseHiddenSecret(rules: Rules, text: string, colours?: Colours): Result<Code> {
  const secret = parseCodeIn(colours, rules, text, 'secret');
  if (secret.ok) return secret;
  return fail(
    secret.problem.code,
    phrase('screen.bulls.retype-secret', { rules: describeRulesIn(colours, rules) }),
  );
}
