import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../result.ts';
import { parseSecret } from '../code.ts';
import { formatClue } from '../clues.ts';
import type { Rules } from '../rules.ts';
import {
  fitsClue,
  formatReply,
  sameReply,
  score,
  type Clue,
  type Code,
  type Reply,
} from '../score.ts';
import { branchesOf, firstGuessOf, nodeAt, secretsOf, type PackedTree } from './tree.ts';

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
  /** How many secrets lead here, and up to {@link MOST_EXAMPLES} of them, ascending. */
  readonly secrets: number;
  readonly examples: readonly Code[];
  /** In the order of `possibleReplies`. There are none once the guess is known to be the secret. */
  readonly branches: readonly Branch[];
}

const MOST_EXAMPLES = 8;

/** Follows replies down a tree. Each must be a branch of the stop before it. */
export function walk(tree: PackedTree, replies: readonly Reply[]): Stop {
  const clues: Clue[] = [];
  for (const reply of replies) {
    const { guess, canWin } = nodeAt(tree, 0);
    if (canWin && reply.bulls === guess.length) {
      return { clues, guess, secrets: 1, examples: [guess], branches: [] };
    }
    const next = follow(tree, reply);
    if (!next) throw new RangeError(`No secret answers ${guess} with ${formatReply(reply)}.`);
    clues.push({ guess, ...reply });
    tree = next;
  }
  const { guess, canWin } = nodeAt(tree, 0);
  const branches = branchesOf(tree).map(([reply, next]): Branch => ({
    reply,
    secrets: secretsOf(next, 0).secrets,
    next: firstGuessOf(next),
  }));
  const win = { reply: { bulls: guess.length, cows: 0 }, secrets: 1 };
  if (canWin && branches.length > 0) branches.push(win);
  return { clues, guess, ...secretsOf(tree, MOST_EXAMPLES), branches };
}

/** The replies that {@link walk} follows to a typed secret, in a tree that starts after `clues`. */
export function trace(
  { rules, clues }: { readonly rules: Rules; readonly clues: readonly Clue[] },
  tree: PackedTree,
  text: string,
): Result<Reply[]> {
  const parsed = parseSecret(rules, text);
  if (!parsed.ok) return parsed;
  const secret = parsed.value;
  const broken = clues.find((clue) => !fitsClue(secret, clue));
  if (broken)
    return fail('ruled-out', phrase('solver.ruled-out', { clue: formatClue(broken), secret }));
  const replies: Reply[] = [];
  // A guess with nothing after it is already known to be the secret.
  for (let rest: PackedTree | undefined = tree; rest && nodeAt(rest, 0).branches > 0;) {
    const reply = score(secret, firstGuessOf(rest));
    replies.push(reply);
    rest = follow(rest, reply);
  }
  return ok(replies);
}

function follow(tree: PackedTree, reply: Reply): PackedTree | undefined {
  return branchesOf(tree).find(([other]) => sameReply(other, reply))?.[1];
}
