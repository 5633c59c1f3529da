import type { Card, CardCell } from '@parlour/engine/bingo/card';
import type { Format } from '@parlour/engine/bingo/formats';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Chip } from '../screen/Chip.tsx';
import { COLOUR } from '../screen/theme.ts';
import { columnColour } from './colours.ts';

interface Props {
  readonly format: Format;
  readonly card: Card;
  /** The rows that it may fill. It closes up if it must. */
  readonly rows: number;
}

/** A ticket with its drawn numbers daubed, and stars on the cells of a prize. */
export function TicketCard({ format, card, rows }: Props): ReactElement {
  const hasWon = card.prizes.some(({ won }) => won);
  const spacedHeight = 2 * format.rows + 3;
  return (
    <Box
      flexShrink={0}
      flexDirection="column"
      gap={rows >= spacedHeight ? 1 : 0}
      paddingX={1}
      borderStyle={hasWon ? 'double' : 'round'}
      borderColor={hasWon ? COLOUR.gold : COLOUR.muted}
    >
      <Box gap={1}>
        {format.columns.map(({ letter }, column) => (
          <Text key={column} color={columnColour(column)} bold>{`  ${letter} `}</Text>
        ))}
      </Box>
      {card.rows.map((cells, row) => (
        <Box key={row} gap={1}>
          {cells.map((cell, column) => (
            <Cell key={column} cell={cell} column={column} />
          ))}
        </Box>
      ))}
    </Box>
  );
}

function Cell({ cell, column }: { cell: CardCell; column: number }): ReactElement {
  const digits = String(cell.number ?? '·').padStart(2);
  if (cell.winning) {
    return (
      <Text
        backgroundColor={COLOUR.highlight}
        color={COLOUR.onHighlight}
        bold
      >{`*${digits}*`}</Text>
    );
  }
  return cell.marked ? (
    <Chip colour={columnColour(column)}>{digits}</Chip>
  ) : (
    <Text> {digits} </Text>
  );
}
