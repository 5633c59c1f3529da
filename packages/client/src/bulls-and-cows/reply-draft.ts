import { fail, fieldsOf, type Result } from '@parlour/engine';
import {
  checkReply,
  parseReply,
  type Reply,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { phrase } from '@parlour/messages';

/** A reply being typed or tapped. `12`, `1/2`, `1S2B` and `+1-2` are all the same one. */
export interface ReplyDraft extends Partial<Reply> {
  readonly keys: string;
}

/** One more than `+10-10`, so that what is too long to be a reply stays so. */
const MOST_KEYS = 7;

const TWO_DIGITS = /\d.*\d/;

export function isReplyDraft(stored: unknown): boolean {
  return typeof fieldsOf(stored).keys === 'string';
}

/** Whether a key belongs to the reply being typed. A letter does only after a count: `1S2B`. */
export function isReplyKey(typed: string, key: string): boolean {
  return /^[\d+]$/.test(key) || (/\d$/.test(typed) && /^[-/,abcsw]$/i.test(key));
}

/** Reads a reply as `parseReply` does, or as bare digits: `12`. Only a count of 10 takes two. */
export function parseTypedReply(rules: Rules, typed: string): Result<Reply> {
  if (/\D/.test(typed)) return parseReply(rules, typed);
  const counts = (rules.length === 10 ? /^(10|\d)(10|\d)$/ : /^(\d)(\d)$/).exec(typed);
  if (counts) return parseReply(rules, `${counts[1]}/${counts[2]}`);
  return fail('not-a-reply', phrase('screen.bulls.reply.two-digits'));
}

/** The draft once `keys` are all that has been typed. Cows that were tapped first are kept. */
export function withKeys(rules: Rules, draft: ReplyDraft, keys: string): ReplyDraft {
  const whole = parseTypedReply(rules, keys);
  const [bulls, cows = draft.bulls === undefined ? draft.cows : undefined] =
    keys.match(/\d/g)?.map(Number) ?? [];
  return { keys: keys.slice(0, MOST_KEYS), ...(whole.ok ? whole.value : { bulls, cows }) };
}

/** The draft after a tap on a count. A digit typed after a tap on the bulls is the cows. */
export function withCount(draft: ReplyDraft, kind: keyof Reply, count: number): ReplyDraft {
  return { ...draft, [kind]: count, keys: kind === 'bulls' ? String(count) : '' };
}

/** Takes back the cows and then the bulls, however they were given. */
export function eraseCount(rules: Rules, draft: ReplyDraft): ReplyDraft {
  if (TWO_DIGITS.test(draft.keys)) return withKeys(rules, draft, draft.keys.replace(/\d\D*$/, ''));
  const bulls = draft.cows === undefined ? undefined : draft.bulls;
  return { bulls, keys: String(bulls ?? '') };
}

export function finishReplyDraft(rules: Rules, { keys, bulls, cows }: ReplyDraft): Result<Reply> {
  if (bulls === undefined) return fail('not-a-reply', phrase('screen.bulls.reply.no-bulls'));
  if (cows === undefined) return fail('not-a-reply', phrase('screen.bulls.reply.no-cows'));
  return TWO_DIGITS.test(keys) ? parseTypedReply(rules, keys) : checkReply(rules, { bulls, cows });
}
