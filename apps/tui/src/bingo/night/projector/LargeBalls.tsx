import { columnOf, type Format } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeType } from '../../../screen/large-type.ts';
import type { Size } from '../../../screen/terminal.ts';
import { COLOUR } from '../../../screen/theme.ts';
import { boardSize } from '../../CalledBoard.tsx';
import { columnColour } from '../../colours.ts';

/** The room that one ball takes in large type, with the gap before it. */
export const LARGE_BALL: Size = { columns: 9, rows: 3 };

/** Out of order, balls need a wider gap to read as separate numbers. */
export const RECENT_BALL_COLUMNS = 14;

const UNCALLED = ['', '·   ', ''];

/** Balls side by side in large type. A place without one holds a dot. */
export function LargeBalls(props: {
  format: Format;
  balls: readonly (number | undefined)[];
  columnsEach?: number;
}): ReactElement {
  const { format, balls, columnsEach = LARGE_BALL.columns } = props;
  return (
    <Box flexShrink={0} flexDirection="column">
      {UNCALLED.map((dot, line) => (
        <Text key={line}>
          {balls.map((ball, place) => (
            <Text key={place} color={ball ? columnColour(columnOf(format, ball)) : COLOUR.muted}>
              {(ball ? largeType(String(ball))[line]! : dot).padStart(columnsEach)}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}

export function largeBoardSize(format: Format): Size {
  const { rows } = boardSize(format);
  return { columns: (format.balls / rows) * LARGE_BALL.columns, rows: rows * LARGE_BALL.rows };
}

export function LargeBoard(props: { format: Format; called: readonly number[] }): ReactElement {
  const { format, called } = props;
  const { rows } = boardSize(format);
  const perLine = format.balls / rows;
  const places = Array.from({ length: format.balls }, (_, index) =>
    called.find((ball) => ball === index + 1),
  );
  return (
    <Box flexShrink={0} flexDirection="column">
      {Array.from({ length: rows }, (_, line) => (
        <LargeBalls
          key={line}
          format={format}
          balls={places.slice(line * perLine, (line + 1) * perLine)}
        />
      ))}
    </Box>
  );
}
