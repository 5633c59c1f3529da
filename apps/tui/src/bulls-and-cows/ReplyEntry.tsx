import { isReplyKey, parseTypedReply } from '@parlour/client/internal/bulls-and-cows';
import { fail, type Result } from '@parlour/engine';
import { type Reply, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import type { Binding } from '../screen/keys.tsx';
import { COLOUR } from '../screen/theme.ts';

/** A reply as it is being typed: the bulls, then the cows. */
export interface ReplyEntry {
  readonly counts: readonly string[];
  /** The letters of `1S2B`, which must come before the screen's own uses of those keys. */
  readonly letters: Binding;
  readonly type: (key: string) => Result<unknown> | undefined;
  readonly erase: () => void;
  /** The reply, if it is a possible one. Either way the entry starts afresh. */
  readonly take: () => Result<Reply>;
  readonly reset: () => void;
}

/** As long as `+10-10`. What is too long to be a reply stays so, and Enter refuses it. */
const MOST_KEYS = 7;

/** Keeps the reply that is being typed. `12`, `1/2`, `1S2B` and `+1-2` are all the same one. */
export function useReplyEntry(rules: Rules): ReplyEntry {
  const [typed, setTyped] = useState('');
  const add = (key: string): void => setTyped((typed + key).slice(0, MOST_KEYS));
  return {
    counts: typed.match(/\d/g)?.slice(0, 3) ?? [],
    letters: { keys: [...'abcs'].filter((key) => isReplyKey(typed, key)), run: add },
    type(key) {
      if (isReplyKey(typed, key)) add(key);
      else if (!'=:/,'.includes(key))
        return fail('not-a-reply', 'Type the bulls, then the cows, as digits.');
      return undefined;
    },
    // Only the digits show, so each erasure takes one.
    erase: () => setTyped(typed.replace(/\d?\D*$/, '').replace(/^\+$/, '')),
    take() {
      setTyped('');
      return parseTypedReply(rules, typed);
    },
    reset: () => setTyped(''),
  };
}

/** The boxes that a reply is typed into. */
export function ReplySlots({
  entry,
  isActive,
}: {
  entry: ReplyEntry;
  isActive: boolean;
}): ReactElement {
  const { counts } = entry;
  const colour = isActive ? COLOUR.accent : COLOUR.muted;
  const cursor = (place: number): string => (isActive && counts.length === place ? '_' : '');
  return (
    <Box borderStyle="round" borderColor={colour} paddingLeft={1} flexShrink={0}>
      <Text bold>
        <Text color={COLOUR.good}>●</Text> {(counts[0] ?? cursor(0)).padEnd(2)}
        <Text color={COLOUR.gold}>○</Text> {(counts.slice(1).join('') || cursor(1)).padEnd(2)}
      </Text>
    </Box>
  );
}
