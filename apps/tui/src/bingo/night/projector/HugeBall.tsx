import { columnOf, type Format } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../../screen/terminal.ts';
import { COLOUR } from '../../../screen/theme.ts';
import { columnColour } from '../../colours.ts';
import { blockType, TWO_DIGITS } from './block-type.ts';

export function HugeBall(props: { format: Format; ball: number } & Size): ReactElement {
  const { format, ball, columns, rows } = props;
  const column = columnOf(format, ball);
  const { letter } = format.columns[column]!;
  const fitting = Math.min((columns - 2) / TWO_DIGITS.columns, (rows - 2) / TWO_DIGITS.rows);
  const scale = Math.max(1, Math.floor(fitting));
  const spare = rows - scale * TWO_DIGITS.rows - 3;
  const letterScale = Math.min(Math.ceil(scale / 2), Math.floor(spare / TWO_DIGITS.rows));
  const heading = letterScale > 0 ? [...blockType(letter, letterScale), ''] : [letter];
  const lines = [...(letter ? heading : []), ...blockType(String(ball), scale)];
  const above = Math.floor((rows - lines.length) / 2);
  const face = Array.from({ length: rows }, (_, row) => lines[row - above] ?? '').map((line) =>
    line.padStart((columns + line.length) / 2).padEnd(columns),
  );
  return (
    <Box flexShrink={0} width={columns}>
      <Text backgroundColor={columnColour(column)} color={COLOUR.onColour}>
        {face.join('\n')}
      </Text>
    </Box>
  );
}
