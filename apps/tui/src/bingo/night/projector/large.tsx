import { columnOf, type Format } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeType, largeWords } from '../../../screen/large-type.ts';
import type { Size } from '../../../screen/terminal.ts';
import { COLOUR } from '../../../screen/theme.ts';
import {
  ballColour,
  boardSize,
  columnColour,
  signOfUncalled,
  type BoardProps,
} from '../../balls.tsx';

const CHARACTERS = [...'0123456789BINGO: ×+-−÷=?'];

const GLYPHS = [
  '### ##. ### ### #.# ### ### ### ### ### ###. ### #..# #### #### . . ... ... ... ... .#. ... ###',
  '#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# #..# .#. ##.# #... #..# # . #.# .#. ... ... ... ### ..#',
  '#.# .#. ### ### ### ### ### ..# ### ### ###. .#. #.## #.## #..# . . .#. ### ### ### ### ... .##',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #..# .#. #..# #..# #..# # . #.# .#. ... ... ... ### ...',
  '### ### ### ### ..# ### ### ..# ### ### ###. ### #..# #### #### . . ... ... ... ... .#. ... .#.',
].map((line) => line.split(' '));

/** The size of two digits at scale 1. A dot is two columns wide, which makes it square. */
export const TWO_DIGITS = { columns: 14, rows: GLYPHS.length } as const;

/** The room that one ball takes in large type, with the gap before it. */
export const LARGE_BALL: Size = { columns: 9, rows: 3 };

/** Out of order, balls need a wider gap to read as separate numbers. */
export const RECENT_BALL_COLUMNS = 14;

/** Digits, the signs of a sum or the letters of BINGO, in solid blocks of any size. */
export function blockType(text: string, scale: number): string[] {
  return GLYPHS.flatMap((glyphs) => {
    const dots = [...text].map((character) => glyphs[CHARACTERS.indexOf(character)]).join('.');
    const line = dots.replace(/./g, (dot) => (dot === '#' ? '█' : ' ').repeat(2 * scale));
    return Array<string>(scale).fill(line);
  });
}

/** Text in the largest blocks that fit, or nothing if it has other characters or no room. */
export function inBlockType(text: string, { columns, rows }: Size): string[] {
  if (![...text].every((character) => CHARACTERS.includes(character))) return [];
  const across = blockType(text, 1)[0]!.length;
  return blockType(text, Math.floor(Math.min(columns / across, rows / GLYPHS.length)));
}

/** The lines of each word, in the largest type that has all its letters and fits `columns`. */
export function lettering(text: string, columns: number): string[][] {
  return text.split(' ').map((word) => {
    const blocks = [...word].every((letter) => CHARACTERS.includes(letter))
      ? blockType(word, 1)
      : [];
    const fits = ([line]: string[]): boolean => line !== undefined && line.length <= columns;
    return [blocks, largeWords(word, columns)].find(fits) ?? [word];
  });
}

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

/** Balls side by side in large type. A place without one holds a sign. */
export function LargeBalls(props: {
  format: Format;
  balls: readonly (number | string)[];
  columnsEach?: number;
}): ReactElement {
  const { format, balls, columnsEach = LARGE_BALL.columns } = props;
  return (
    <Box flexShrink={0} flexDirection="column">
      {[0, 1, 2].map((line) => (
        <Text key={line}>
          {balls.map((ball, place) => (
            <Text
              key={place}
              color={typeof ball === 'number' ? ballColour(format, ball) : COLOUR.muted}
            >
              {(typeof ball === 'number' ? largeType(String(ball)) : ['', `${ball}   `, ''])[
                line
              ]!.padStart(columnsEach)}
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

export function LargeBoard(props: BoardProps): ReactElement {
  const { format, called } = props;
  const { rows } = boardSize(format);
  const perLine = format.balls / rows;
  const places = Array.from({ length: format.balls }, (_, index) =>
    called.includes(index + 1) ? index + 1 : signOfUncalled(props, index + 1),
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
