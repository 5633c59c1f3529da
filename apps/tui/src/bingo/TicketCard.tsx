import {
  hasCell,
  type Card,
  type CardCell,
  type Format,
  type Mask,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSpace } from '../screen/space.tsx';
import type { Size } from '../screen/terminal.ts';
import { Chip } from '../screen/text.tsx';
import { COLOUR, HAS_COLOUR } from '../screen/theme.ts';
import { columnColour } from './balls.tsx';
import { DeckCard, deckCardSize } from './DeckCard.tsx';

const CELL_WIDTH = 4;
const USUAL_COLUMNS = 80;

interface Props {
  readonly format: Format;
  readonly card: Card;
  /** The cells of the pattern being played for. Those still open are pointed out. */
  readonly target?: Mask | undefined;
  /** The rows that it may fill. It closes up if it must. */
  readonly rows: number;
  /** The columns that a deck's card may fill, if not all. Faces that do not fit are shortened. */
  readonly columns?: number | undefined;
  /** For numbers: leaves out the letters and the gaps, so that six fit on a screen. */
  readonly isTight?: boolean;
  /** The cell, from 0 and row by row, that is pointed at. */
  readonly cursor?: number | undefined;
}

/** The room that a {@link TicketCard} takes when it may fill so many rows and columns. */
export function ticketSize(
  format: Format,
  rows: number,
  columns: number = USUAL_COLUMNS,
  isTight: boolean = false,
): Size & { isSpaced: boolean } {
  if (format.deck) return deckCardSize(format.deck, format.rows, { columns, rows });
  const lines = format.rows + Number(hasLetters(format) && !isTight);
  const isSpaced = !isTight && rows >= 2 * lines + 1;
  const { length } = format.columns;
  const width = CELL_WIDTH * length + (length - 1) * cellGap(format, isTight) + 4;
  return { columns: width, rows: isSpaced ? 2 * lines + 1 : lines + 2, isSpaced };
}

export function TicketCard(props: Props): ReactElement {
  const space = useSpace();
  const {
    format,
    card,
    target = 0,
    rows,
    columns = space.columns,
    cursor,
    isTight = false,
  } = props;
  if (format.deck) {
    const size = deckCardSize(format.deck, format.rows, { columns, rows });
    return <DeckCard {...{ format, card, target, cursor, size }} />;
  }
  const isTarget = (row: number, column: number): boolean =>
    hasCell(target, row * format.columns.length + column);
  const hasWon = card.prizes.some(({ won }) => won);
  return (
    <Box
      flexShrink={0}
      flexDirection="column"
      gap={ticketSize(format, rows, columns, isTight).isSpaced ? 1 : 0}
      paddingX={1}
      borderStyle={hasWon ? 'double' : 'round'}
      borderColor={hasWon ? COLOUR.gold : COLOUR.muted}
    >
      {hasLetters(format) && !isTight && (
        <Box gap={cellGap(format, isTight)}>
          {format.columns.map(({ letter }, column) => (
            <Text key={column} color={columnColour(column)} bold>{`  ${letter} `}</Text>
          ))}
        </Box>
      )}
      {card.rows.map((cells, row) => (
        <Box key={row} gap={cellGap(format, isTight)}>
          {cells.map((cell, column) =>
            cursor === row * cells.length + column ? (
              <PointedCell key={column} {...cell} />
            ) : (
              <Cell key={column} {...cell} column={column} isTarget={isTarget(row, column)} />
            ),
          )}
        </Box>
      ))}
    </Box>
  );
}

function hasLetters({ columns }: Format): boolean {
  return columns[0]!.letter !== '';
}

/** Nine columns leave room for the called board only if they stand close. */
function cellGap({ columns }: Format, isTight: boolean): number {
  return isTight || columns.length > 5 ? 0 : 1;
}

function nameFreeCell(): string {
  const name = t('terminal.bingo.free-cell');
  return (name.length <= CELL_WIDTH ? name : '  ★').padEnd(CELL_WIDTH);
}

function PointedCell({ number, marked }: CardCell): ReactElement {
  const digits = String(number ?? '·').padStart(2);
  return (
    <Text color={COLOUR.accent} inverse={marked} bold>
      {`▸${digits}${marked && !HAS_COLOUR ? ']' : '◂'}`}
    </Text>
  );
}

function Cell(props: CardCell & { column: number; isTarget: boolean }): ReactElement {
  const { number, free, marked, winning, column, isTarget } = props;
  if (number === null && !free) return <Text color={COLOUR.muted}>{'  · '}</Text>;
  const digits = String(number).padStart(2);
  if (winning || free) {
    const fill = winning ? COLOUR.highlight : COLOUR.slate;
    return (
      <Box width={CELL_WIDTH}>
        <Text backgroundColor={fill} color={winning ? COLOUR.onHighlight : COLOUR.onColour} bold>
          {free ? nameFreeCell() : `*${digits}*`}
        </Text>
      </Box>
    );
  }
  if (marked) return <Chip colour={columnColour(column)}>{digits}</Chip>;
  if (!isTarget) return <Text> {digits} </Text>;
  return (
    <Text bold>
      <Text color={COLOUR.accent}>‹</Text>
      {digits}
      <Text color={COLOUR.accent}>›</Text>
    </Text>
  );
}
