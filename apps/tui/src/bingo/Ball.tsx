import { columnOf, type Format } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeType } from '../screen/large-type.ts';
import { COLOUR, HAS_COLOUR } from '../screen/theme.ts';
import { columnColour } from './colours.ts';

const WIDTH = 13;

/** A ball, large and in its column's colour. Before the first call it shows a question mark. */
export function Ball({ format, ball }: { format: Format; ball: number | undefined }): ReactElement {
  const column = ball === undefined ? -1 : columnOf(format, ball);
  const colour = ball === undefined ? COLOUR.slate : columnColour(column);
  const letter = format.columns[column]?.letter || ' ';
  const [top = '', middle = '', bottom = ''] = largeType(String(ball ?? '?')).map((line) =>
    line.padStart((WIDTH - 2 + line.length) / 2).padEnd(WIDTH - 2),
  );
  const face = (text: string): ReactElement => (
    <Text backgroundColor={colour} color={COLOUR.onColour} bold>
      {text}
    </Text>
  );
  return (
    <Box flexShrink={0} width={WIDTH}>
      {HAS_COLOUR ? (
        <Text color={colour}>
          {'  ▄▄'}
          {face(`  ${letter}  `)}
          {'▄▄\n'}▟{face(top)}▙{'\n'}
          {face(` ${middle} `)}
          {'\n'}▜{face(bottom)}▛{'\n'}
          {'  ▀▀'}
          {face('     ')}▀▀
        </Text>
      ) : (
        <Text>{`╭────${letter === ' ' ? '───' : ` ${letter} `}────╮\n│${top}│\n│${middle}│\n│${bottom}│\n╰───────────╯`}</Text>
      )}
    </Box>
  );
}
