import { fail, type Result } from '@parlour/engine';
import {
  describeRules,
  parseGuess,
  parseSecret,
  typeDigit,
  type Code,
  type Role,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';

/** What is being typed. A `hidden` secret shows as dots, and is checked only when it is whole. */
export type EntryRole = Role | 'hidden';

export interface Draft {
  readonly text: string;
  /** What to tell the typist. */
  readonly mistake?: string | undefined;
  /** Why a key was left out since the last erase, so that `text` may not be what was meant. */
  readonly refusal?: string;
}

export const EMPTY_DRAFT: Draft = { text: '' };

/** The draft after a key, or after a paste taken key by key. */
export function typeKeys(rules: Rules, draft: Draft, keys: string, role: EntryRole): Draft {
  if (role === 'hidden') return { text: draft.text + keys.replace(/\s/g, '') };
  let { text } = draft;
  let mistake: string | undefined;
  for (const key of keys) {
    const typed = typeDigit(rules, text, key, role);
    if (typed.ok) text = typed.value;
    else mistake = typed.problem.message;
  }
  const refusal = mistake ?? draft.refusal;
  return { text, ...(mistake && { mistake }), ...(refusal && { refusal }) };
}

export function eraseKey({ text }: Draft): Draft {
  return { text: text.slice(0, -1) };
}

export function showDraft({ text }: Draft, role: EntryRole): string {
  return role === 'hidden' ? '•'.repeat(text.length) : text;
}

/**
 * What Enter gives: the code to play, or else the draft to show. If a key was left out it takes a
 * second Enter, so that `11234` does not cost a turn as 1234.
 */
export function finishDraft(rules: Rules, { text, refusal }: Draft, role: EntryRole): Code | Draft {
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
