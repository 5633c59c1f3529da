import { Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from './theme.ts';

/** A bar `width` columns wide, filled to the share `done` (0 to 1). */
export function ProgressBar({ done, width }: { done: number; width: number }): ReactElement {
  const filled = Math.round(done * width);
  return (
    <Text color={COLOUR.accent}>
      {'━'.repeat(filled)}
      <Text color={COLOUR.muted}>{'─'.repeat(width - filled)}</Text>
    </Text>
  );
}
