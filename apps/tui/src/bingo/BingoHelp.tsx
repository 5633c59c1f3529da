import type { Format, Prize } from '@parlour/engine/bingo/formats';
import { fullTicketNote } from '@parlour/engine/bingo/odds/words';
import { hasCell } from '@parlour/engine/bingo/patterns';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { COLOUR } from '../screen/theme.ts';

interface Props {
  readonly format: Format;
  readonly balls: number;
  /** What a screen has to add. */
  readonly children?: ReactNode;
}

/** The rules of Bingo, with a picture of each prize. */
export function BingoHelp({ format, balls, children }: Props): ReactElement {
  return (
    <Box flexDirection="column" gap={1} paddingTop={1}>
      <Text>
        The draw takes {balls} of the {format.balls} balls, and tickets mark themselves.{'\n'}A
        prize is won when all of its cells are marked:
      </Text>
      <Box justifyContent="space-evenly">
        {format.prizes.map((prize) => (
          <PrizePicture key={prize.pattern.id} format={format} prize={prize} />
        ))}
      </Box>
      <Text>{fullTicketNote(format, balls)}</Text>
      {children}
    </Box>
  );
}

function PrizePicture({ format, prize }: { format: Format; prize: Prize }): ReactElement {
  const { rows, columns } = format;
  const [mask = 0] = prize.pattern.alternatives;
  const lines = Array.from({ length: rows }, (_, row) =>
    columns
      .map((_, column) => (hasCell(mask, row * columns.length + column) ? '●' : '·'))
      .join(' '),
  );
  return (
    <Box flexDirection="column" alignItems="center">
      <Text color={COLOUR.accent}>{lines.join('\n')}</Text>
      <Text bold>{prize.title}</Text>
    </Box>
  );
}
