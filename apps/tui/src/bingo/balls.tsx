import { ballName, columnOf, type Format } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeType } from '../screen/large-type.ts';
import type { Size } from '../screen/terminal.ts';
import { COLOUR, HAS_COLOUR } from '../screen/theme.ts';
import { Faces, Plaque } from './faces.tsx';

const BALL_WIDTH = 13;
const BALL_ROWS = 5;

/** The room that a deck's board takes unless it is given some. It is that of 75 balls. */
const DECK_BOARD: Size = { columns: 46, rows: 5 };

const COLUMN_COLOURS = [COLOUR.blue, COLOUR.bad, COLOUR.purple, COLOUR.good, COLOUR.accent];

interface BallProps {
  readonly format: Format;
  readonly ball: number | undefined;
  /** The columns that a deck's face may fill, if more than a number's. */
  readonly columns?: number | undefined;
}

/** A ball, large and in its column's colour. Before the first call it shows a question mark. */
export function Ball({ format, ball, columns = BALL_WIDTH }: BallProps): ReactElement {
  const column = ball === undefined ? -1 : columnOf(format, ball);
  const colour = ball === undefined ? COLOUR.slate : ballColour(format, ball);
  if (format.deck) {
    const text = ball === undefined ? '?' : ballName(format, ball);
    return <Plaque text={text} colour={colour} columns={columns} rows={BALL_ROWS} />;
  }
  const letter = format.columns[column]?.letter || ' ';
  const [top = '', middle = '', bottom = ''] = largeType(String(ball ?? '?')).map((line) =>
    line.padStart((BALL_WIDTH - 2 + line.length) / 2).padEnd(BALL_WIDTH - 2),
  );
  const face = (text: string): ReactElement => (
    <Text backgroundColor={colour} color={COLOUR.onColour} bold>
      {text}
    </Text>
  );
  return (
    <Box flexShrink={0} width={BALL_WIDTH}>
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

export function recentBalls(called: readonly number[], most: number): number[] {
  return called.slice(-most - 1, -1).reverse();
}

export function boardSize(format: Format): Size {
  if (format.deck) return DECK_BOARD;
  const perLine = ballsPerLine(format);
  return { columns: 1 + 3 * perLine, rows: format.balls / perLine };
}

export interface BoardProps {
  readonly format: Format;
  readonly called: readonly number[];
  /** The columns, from 0, that are not being drawn from. */
  readonly skipped?: readonly number[] | undefined;
  /** The room for a deck's board, if not its `boardSize`. */
  readonly size?: Size | undefined;
}

export function signOfUncalled({ format, skipped }: BoardProps, ball: number): string {
  return skipped?.includes(columnOf(format, ball)) ? '×' : '·';
}

/**
 * Every ball's place, a line to a letter or else to a ten, with the drawn ones filled in. A deck may
 * have a thousand, so its board has only the faces called, latest first.
 */
export function CalledBoard(props: BoardProps): ReactElement {
  const { format, called, size = DECK_BOARD } = props;
  if (format.deck)
    return <Faces faces={called.map((ball) => ballName(format, ball)).reverse()} {...size} />;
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
            const colour = isCalled ? ballColour(format, ball) : COLOUR.muted;
            return (
              <Text key={ball} color={colour} bold={isCalled}>
                {String(isCalled ? ball : signOfUncalled(props, ball)).padStart(3)}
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

export function columnColour(column: number): string {
  return COLUMN_COLOURS[column % COLUMN_COLOURS.length]!;
}

/** A deck's items belong to no column, so they take the colours in turn. */
export function ballColour(format: Format, ball: number): string {
  return columnColour(format.deck ? ball : columnOf(format, ball));
}
