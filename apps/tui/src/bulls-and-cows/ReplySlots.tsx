import type { ReplyEntry } from '@parlour/client/internal/bulls-and-cows';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from '../screen/theme.ts';

export function ReplySlots({
  entry,
  isActive,
}: {
  entry: ReplyEntry;
  isActive: boolean;
}): ReactElement {
  const { keys, bulls, cows } = entry;
  const counts = (keys || `${bulls ?? ''}${cows ?? ''}`).match(/\d/g)?.slice(0, 3) ?? [];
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
