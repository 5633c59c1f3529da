import { fail, type Result } from '@parlour/engine';
import {
  describeRules,
  parseGuess,
  parseReply,
  parseSecret,
  typeDigit,
  type Code,
  type Reply,
  type Role,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';

/** What is being typed. A `hidden` secret shows as dots, and is checked only when it is whole. */
export type EntryRole = Role | 'hidden';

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
export function typeKeys(rules: Rules, entry: Entry, keys: string, role: EntryRole): Entry {
  if (role === 'hidden') return { text: entry.text + keys.replace(/\s/g, '') };
  let { text } = entry;
  let mistake: string | undefined;
  for (const key of keys) {
    const typed = typeDigit(rules, text, key, role);
    if (typed.ok) text = typed.value;
    else mistake = typed.problem.message;
  }
  const refusal = mistake ?? entry.refusal;
  return { text, ...(mistake && { mistake }), ...(refusal && { refusal }) };
}

/** The entry after Backspace. */
export function eraseKey({ text }: Entry): Entry {
  return { text: text.slice(0, -1) };
}

/** The entry as a screen may show it. */
export function showEntry({ text }: Entry, role: EntryRole): string {
  return role === 'hidden' ? '•'.repeat(text.length) : text;
}

/**
 * What Enter gives: the code to play, or else the entry to show. If a key was left out it takes a
 * second Enter, so that `11234` does not cost a turn as 1234.
 */
export function finishEntry(rules: Rules, { text, refusal }: Entry, role: EntryRole): Code | Entry {
  if (refusal !== undefined && text.length === rules.length) {
    return { text, mistake: `${refusal} Enter again plays ${text}.` };
  }
  const parse = { guess: parseGuess, secret: parseSecret, hidden: parseHiddenSecret }[role];
  const code = parse(rules, text);
  if (code.ok) return code.value;
  return { text: role === 'hidden' ? '' : text, mistake: code.problem.message };
}

/** Reads a secret that was typed unseen. The usual messages would give its digits away. */
export function parseHiddenSecret(rules: Rules, text: string): Result<Code> {
  const secret = parseSecret(rules, text);
  if (secret.ok) return secret;
  return fail(secret.problem.code, `A secret is ${describeRules(rules)}; type it again.`);
}

/** Whether a key belongs to the reply being typed. A letter does only after a count: `1S2B`. */
export function isReplyKey(typed: string, key: string): boolean {
  return /^[\d+]$/.test(key) || (/\d$/.test(typed) && /^[-/,abcs]$/i.test(key));
}

/** Reads a reply as `parseReply` does, or as bare digits: `12`. Only a count of 10 takes two. */
export function parseTypedReply(rules: Rules, typed: string): Result<Reply> {
  if (/\D/.test(typed)) return parseReply(rules, typed);
  const counts = (rules.length === 10 ? /^(10|\d)(10|\d)$/ : /^(\d)(\d)$/).exec(typed);
  if (counts) return parseReply(rules, `${counts[1]}/${counts[2]}`);
  return fail('not-a-reply', 'A reply is two digits: the bulls, then the cows.');
}
