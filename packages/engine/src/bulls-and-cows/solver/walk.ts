import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../result.ts';
import { parseSecret } from '../code.ts';
import { formatClue } from '../clues.ts';
import type { Rules } from '../rules.ts';
import {
  formatReply,
  possibleReplies,
  sameReply,
  score,
  type Clue,
  type Code,
  type Reply,
} from '../score.ts';
import type { StrategyTree } from './plan.ts';

export interface Branch {
  readonly reply: Reply;
  readonly secrets: number;
  /** The guess that follows. The win has none. */
  readonly next?: Code;
}

export interface Stop {
  /** The guesses before this one, with their replies. */
  readonly clues: readonly Clue[];
  readonly guess: Code;
  /** The secrets that lead here. */
  readonly secrets: readonly Code[];
  /** In the order of `possibleReplies`. There are none once the guess is known to be the secret. */
  readonly branches: readonly Branch[];
}

/** Follows replies down the tree for `secrets`. Each must be a branch of the stop before it. */
export function walk(
  tree: StrategyTree,
  secrets: readonly Code[],
  replies: readonly Reply[],
): Stop {
  const clues: Clue[] = [];
  for (const reply of replies) {
    const { guess, next } = tree;
    const key = formatReply(reply);
    secrets = secrets.filter((secret) => formatReply(score(secret, guess)) === key);
    if (secrets.length === 0) throw new RangeError(`No secret answers ${guess} with ${key}.`);
    if (reply.bulls === guess.length) break;
    clues.push({ guess, ...reply });
    tree = next[key]!;
  }
  const isFound = secrets.every((secret) => secret === tree.guess);
  return { clues, guess: tree.guess, secrets, branches: isFound ? [] : branchesOf(tree, secrets) };
}

function branchesOf({ guess, next }: StrategyTree, secrets: readonly Code[]): Branch[] {
  const counts = new Map<string, number>();
  for (const secret of secrets) {
    const key = formatReply(score(secret, guess));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return possibleReplies(guess.length).flatMap((reply) => {
    const key = formatReply(reply);
    const count = counts.get(key);
    return count ? { reply, secrets: count, next: next[key]?.guess } : [];
  });
}

/** The replies that {@link walk} follows to a typed secret, in a tree that starts after `clues`. */
export function trace(
  { rules, clues }: { readonly rules: Rules; readonly clues: readonly Clue[] },
  tree: StrategyTree,
  text: string,
): Result<Reply[]> {
  const parsed = parseSecret(rules, text);
  if (!parsed.ok) return parsed;
  const secret = parsed.value;
  const broken = clues.find((clue) => !sameReply(score(secret, clue.guess), clue));
  if (broken)
    return fail('ruled-out', phrase('solver.ruled-out', { clue: formatClue(broken), secret }));
  const replies: Reply[] = [];
  // A guess with nothing after it is already known to be the secret.
  for (let node: StrategyTree | undefined = tree; node && Object.keys(node.next).length > 0;) {
    const reply = score(secret, node.guess);
    replies.push(reply);
    node = node.next[formatReply(reply)];
  }
  return ok(replies);
}
