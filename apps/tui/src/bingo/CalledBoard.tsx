import type { Format } from '@parlour/engine/bingo/formats';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from '../screen/theme.ts';
import { columnColour } from './colours.ts';

/** The columns that the {@link CalledBoard} takes. */
export const BOARD_WIDTH = 46;

/** Every ball's place, one line to a letter, with the drawn ones filled in. */
export function CalledBoard(props: { format: Format; called: readonly number[] }): ReactElement {
  const { format, called } = props;
  return (
    <Box flexDirection="column">
      {format.columns.map(({ letter, low, high }, column) => (
        <Text key={column}>
          <Text color={columnColour(column)} bold>
            {letter}
          </Text>
          {Array.from({ length: high - low + 1 }, (_, index) => low + index).map((ball) =>
            called.includes(ball) ? (
              String(ball).padStart(3)
            ) : (
              <Text key={ball} color={COLOUR.muted}>
                {'  ·'}
              </Text>
            ),
          )}
        </Text>
      ))}
    </Box>
  );
}
