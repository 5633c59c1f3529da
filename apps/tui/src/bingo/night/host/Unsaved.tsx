import type { Problem } from '@parlour/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from '../../../screen/theme.ts';
import { TABLE_COLUMNS } from './Table.tsx';

export const UNSAVED_ROWS = 2;

export function Unsaved({ notice }: { notice: Problem }): ReactElement {
  return (
    <Box width={TABLE_COLUMNS} flexShrink={0} flexDirection="column">
      <Text backgroundColor={COLOUR.bad} color={COLOUR.onColour} bold>
        {' NOT SAVED, and not on the projector. f writes the night somewhere else. '}
      </Text>
      <Text color={COLOUR.bad} wrap="truncate">
        {causeIn(notice)}
      </Text>
    </Box>
  );
}

/** The notice ends with the system's own words in brackets, and only they fit beside a ball. */
function causeIn({ message }: Problem): string {
  return /\((.*)\)\.$/.exec(message)?.[1] ?? message;
}
