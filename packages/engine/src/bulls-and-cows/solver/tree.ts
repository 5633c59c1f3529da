// A tree for millions of secrets would fill gigabytes as objects, so it is kept as eight bytes a node.
import { NODE_BRANCHES, NODE_BYTES, NODE_CAN_WIN, NODE_REPLY } from '@parlour/kernel/limits';
import { formatReply, type Code, type Reply } from '../score.ts';

/** A guess, and what follows each reply but the win. Replies are keyed as "bulls/cows". */
export interface StrategyTree {
  readonly guess: Code;
  readonly next: Readonly<Record<string, StrategyTree>>;
}

/** A {@link StrategyTree} as the kernel's limits lay it out. A node is known by its first byte. */
export interface PackedTree {
  /** The length of a code. */
  readonly length: number;
  readonly nodes: Uint8Array;
}

/** What a node holds. */
export interface TreeNode {
  readonly guess: Code;
  /** The reply that leads to it. */
  readonly reply: Reply;
  readonly branches: number;
  readonly canWin: boolean;
}

/** What the first node has for its reply. */
export const NO_REPLY: Reply = { bulls: 0, cows: 0 };

/** A code as the kernel takes it. */
export function packCode(code: Code): number {
  return Number.parseInt(code, 16);
}

export function unpackCode(code: number, length: number): Code {
  return code.toString(16).toUpperCase().padStart(length, '0');
}

/** A reply as the kernel takes it. These rise in the order of `possibleReplies`. */
export function packReply({ bulls, cows }: Reply): number {
  return 16 * bulls + cows;
}

export function unpackReply(reply: number): Reply {
  return { bulls: reply >> 4, cows: reply & 15 };
}

export function writeNode(nodes: Uint8Array, at: number, node: TreeNode): void {
  for (let byte = 0, code = packCode(node.guess); byte < NODE_REPLY; byte++) {
    nodes[at + byte] = code % 256;
    code = Math.floor(code / 256);
  }
  nodes[at + NODE_REPLY] = packReply(node.reply);
  nodes[at + NODE_BRANCHES] = node.branches;
  nodes[at + NODE_CAN_WIN] = Number(node.canWin);
}

/** The tree that starts with `guess` and goes on with the tree of each reply that does not win. */
export function joinTrees(
  guess: Code,
  canWin: boolean,
  branches: readonly (readonly [Reply, Uint8Array])[],
): Uint8Array {
  const nodes = new Uint8Array(branches.reduce((sum, [, { length }]) => sum + length, NODE_BYTES));
  writeNode(nodes, 0, { guess, reply: NO_REPLY, branches: branches.length, canWin });
  let at = NODE_BYTES;
  for (const [reply, branch] of branches.toSorted(([a], [b]) => packReply(a) - packReply(b))) {
    nodes.set(branch, at);
    nodes[at + NODE_REPLY] = packReply(reply);
    at += branch.length;
  }
  return nodes;
}

export function nodeAt({ length, nodes }: PackedTree, at: number): TreeNode {
  let code = 0;
  for (let byte = NODE_REPLY - 1; byte >= 0; byte--) code = 256 * code + nodes[at + byte]!;
  return {
    guess: unpackCode(code, length),
    reply: unpackReply(nodes[at + NODE_REPLY]!),
    branches: nodes[at + NODE_BRANCHES]!,
    canWin: nodes[at + NODE_CAN_WIN] === 1,
  };
}

export function firstGuessOf(tree: PackedTree): Code {
  return nodeAt(tree, 0).guess;
}

/** The trees that follow a tree's first guess, with the reply that leads to each. */
export function branchesOf(tree: PackedTree): [Reply, PackedTree][] {
  const { length, nodes } = tree;
  const branches: [Reply, PackedTree][] = [];
  for (let at = NODE_BYTES; at < nodes.length;) {
    const start = at;
    for (let due = 1; due > 0; at += NODE_BYTES) due += nodes[at + NODE_BRANCHES]! - 1;
    branches.push([nodeAt(tree, start).reply, { length, nodes: nodes.subarray(start, at) }]);
  }
  return branches;
}

/** How many secrets a tree finds, and the `most` that come first in it, ascending. */
export function secretsOf(tree: PackedTree, most: number): { secrets: number; examples: Code[] } {
  const examples: Code[] = [];
  let secrets = 0;
  for (let at = 0; at < tree.nodes.length; at += NODE_BYTES) {
    if (tree.nodes[at + NODE_CAN_WIN] && secrets++ < most) examples.push(nodeAt(tree, at).guess);
  }
  return { secrets, examples: examples.sort() };
}

/** The JSON of a {@link StrategyTree}, written without making one. */
export function formatTree(tree: PackedTree): string {
  let at = 0;
  const next = (): TreeNode => nodeAt(tree, NODE_BYTES * at++);
  const format = ({ guess, branches }: TreeNode): string => {
    const parts: string[] = [];
    while (parts.length < branches) {
      const node = next();
      parts.push(`"${formatReply(node.reply)}":${format(node)}`);
    }
    return `{"guess":"${guess}","next":{${parts.join()}}}`;
  };
  return format(next());
}
