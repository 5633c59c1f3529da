import { parseReplyDigits } from '@parlour/engine/bulls-and-cows/entry';
import type { Rules } from '@parlour/engine/bulls-and-cows/rules';
import type { Reply } from '@parlour/engine/bulls-and-cows/score';
import { fail, type Result } from '@parlour/engine/result';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { COLOUR } from '../screen/theme.ts';

/** A reply as it is being typed: the bulls, then the cows. */
export interface ReplyEntry {
  readonly counts: readonly string[];
  readonly type: (key: string) => Result<unknown> | undefined;
  readonly erase: () => void;
  /** The reply, if it is a possible one. Either way the entry starts afresh. */
  readonly take: () => Result<Reply>;
  readonly reset: () => void;
}

/** Keeps the reply that is being typed. `12` and `1/2` both give one bull and two cows. */
export function useReplyEntry(rules: Rules): ReplyEntry {
  const [counts, setCounts] = useState<readonly string[]>([]);
  return {
    counts,
    type(key) {
      if ('=/,'.includes(key)) return undefined;
      if (!/^\d$/.test(key))
        return fail('not-a-reply', 'Type the bulls, then the cows, as digits.');
      // A third digit is kept so that Enter refuses it, unless it spells a count of 10.
      setCounts([...counts, key].slice(0, 3));
      return undefined;
    },
    erase: () => setCounts(counts.slice(0, -1)),
    take() {
      setCounts([]);
      return parseReplyDigits(rules, counts.join(''));
    },
    reset: () => setCounts([]),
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
