import { columnOf, type Format } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../screen/terminal.ts';
import { COLOUR } from '../screen/theme.ts';
import { columnColour } from './colours.ts';

export function boardSize(format: Format): Size {
  const perLine = ballsPerLine(format);
  return { columns: 1 + 3 * perLine, rows: format.balls / perLine };
}

/** Every ball's place, a line to a letter or else to a ten, with the drawn ones filled in. */
export function CalledBoard(props: { format: Format; called: readonly number[] }): ReactElement {
  const { format, called } = props;
  const perLine = ballsPerLine(format);
  return (
    <Box flexShrink={0} flexDirection="column">
      {Array.from({ length: format.balls / perLine }, (_, line) => (
        <Text key={line}>
          <Text color={columnColour(line)} bold>
            {format.columns[line]?.letter || ' '}
          </Text>
          {Array.from({ length: perLine }, (_, index) => line * perLine + index + 1).map((ball) => {
            const isCalled = called.includes(ball);
            const colour = isCalled ? columnColour(columnOf(format, ball)) : COLOUR.muted;
            return (
              <Text key={ball} color={colour} bold={isCalled}>
                {String(isCalled ? ball : '·').padStart(3)}
              </Text>
            );
          })}
        </Text>
      ))}
    </Box>
  );
}

function ballsPerLine({ columns, balls }: Format): number {
  return columns[0]!.letter ? balls / columns.length : 10;
}
