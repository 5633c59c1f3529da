import {
  hasCell,
  ruleOf,
  type Card,
  type CardCell,
  type Deck,
  type Format,
  type Mask,
} from '@parlour/engine/internal/bingo';
import { centreLines, leastWidthOf, widthOf, wrapText } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../screen/terminal.ts';
import { Accent } from '../screen/text.tsx';
import { COLOUR, HAS_COLOUR } from '../screen/theme.ts';
import { columnColour } from './balls.tsx';

const NARROWEST_CELL = 4;
/** A cell's rule, and the two columns that hold its signs. */
const CELL_EDGES = 3;
/** A cell grows wider sooner than grow past these lines. */
const COMFORTABLE_LINES = 2;
/** Rules are worth more than a further line that only this share of the faces would use. */
const FEW_FACES = 0.1;

export interface DeckCardSize extends Size {
  /** The room for one face. */
  readonly cell: Size;
  /** Whether there are lines between its rows. */
  readonly isSpaced: boolean;
}

const sizes = new WeakMap<Deck, Map<string, DeckCardSize>>();

/** The room that every card of a deck takes, within `room` if its cells can have a line each. */
export function deckCardSize(deck: Deck, side: number, room: Size): DeckCardSize {
  // A thousand faces take too long to measure for every frame.
  const known = sizes.get(deck) ?? new Map<string, DeckCardSize>();
  const key = `${side} ${room.columns} ${room.rows}`;
  sizes.set(deck, known);
  if (!known.has(key)) known.set(key, measure(deck, side, room));
  return known.get(key)!;
}

function measure({ items }: Deck, side: number, room: Size): DeckCardSize {
  const faces = items.map(({ face }) => face);
  const widest = Math.max(NARROWEST_CELL, Math.floor((room.columns - 1) / side) - CELL_EDGES);
  const tallest = Math.max(1, Math.floor((room.rows - 2) / side));
  const ruled = Math.max(1, Math.floor((room.rows - 1) / side) - 1);
  const linesOf = (face: string, width: number): number =>
    widthOf(face) <= width ? 1 : wrapText(face, width).length;
  const wanted = Math.min(ruled, COMFORTABLE_LINES);
  let columns = Math.min(widest, Math.max(NARROWEST_CELL, ...faces.map(leastWidthOf)));
  while (columns < widest && faces.some((face) => linesOf(face, columns) > wanted)) columns++;
  const lines = faces.map((face) => linesOf(face, columns));
  const areFewTall = lines.filter((count) => count > ruled).length <= FEW_FACES * lines.length;
  const most = ruled >= COMFORTABLE_LINES && areFewTall ? ruled : tallest;
  const rows = Math.min(most, Math.max(...lines));
  const isSpaced = side * (rows + 1) + 1 <= room.rows;
  return {
    cell: { columns, rows },
    isSpaced,
    columns: side * (columns + CELL_EDGES) + 1,
    rows: side * rows + (isSpaced ? side + 1 : 2),
  };
}

interface Props {
  readonly format: Format;
  readonly card: Card;
  readonly target: Mask;
  readonly cursor: number | undefined;
  readonly size: DeckCardSize;
}

/** A card of faces. Where its rows cannot be ruled apart, their last lines are underlined. */
export function DeckCard({ format, card, target, cursor, size }: Props): ReactElement {
  const side = format.rows;
  const colour = card.prizes.some(({ won }) => won) ? COLOUR.gold : COLOUR.muted;
  const rule = (place: 'top' | 'between' | 'bottom'): ReactElement => (
    <Text color={colour}>{ruleOf(place, Array<number>(side).fill(size.cell.columns))}</Text>
  );
  const pointed = card.rows.flat()[cursor ?? -1]?.face ?? '';
  const isCut =
    leastWidthOf(pointed) > size.cell.columns ||
    wrapText(pointed, size.cell.columns).length > size.cell.rows;
  const upright = (row: number, column: number): ReactElement => {
    const isAt = (at: number): boolean => at >= 0 && at < side && cursor === row * side + at;
    const pointer = isAt(column) ? '▸' : isAt(column - 1) ? '◂' : undefined;
    return (
      <Text color={pointer ? COLOUR.accent : colour} bold={pointer !== undefined}>
        {pointer ?? '│'}
      </Text>
    );
  };
  return (
    <Box flexShrink={0} width={size.columns} flexDirection="column">
      {rule('top')}
      {card.rows.map((cells, row) => {
        const isUnderlined = !size.isSpaced && size.cell.rows > 1 && row < side - 1;
        const boxes = cells.map((cell, column) => {
          const index = row * side + column;
          const look = lookOf(cell, column, hasCell(target, index), index === cursor);
          return drawCell(cell, look, size.cell, isUnderlined);
        });
        return (
          <Box key={row} flexDirection="column">
            {size.isSpaced && row > 0 && rule('between')}
            {boxes[0]!.map((_, line) => (
              <Text key={line}>
                {boxes.map((box, column) => (
                  <Text key={column}>
                    {upright(row, column)}
                    {box[line]}
                  </Text>
                ))}
                {upright(row, side)}
              </Text>
            ))}
          </Box>
        );
      })}
      {isCut ? <WholeFace face={pointed} columns={size.columns} colour={colour} /> : rule('bottom')}
    </Box>
  );
}

/** Stands in the card's last rule, and grows upwards, so that nothing else on the screen moves. */
function WholeFace(props: { face: string; columns: number; colour: string }): ReactElement {
  const { face, columns, colour } = props;
  const width = columns - 4;
  // A word that is wider than the card is broken, into pieces that fit even if their letters are wide.
  const piece = new RegExp(`\\S{${width >> 1}}`, 'gu');
  const lines = wrapText(leastWidthOf(face) > width ? face.replace(piece, '$& ') : face, width);
  return (
    <Box marginTop={1 - lines.length} flexDirection="column">
      {lines.map((line, at) => {
        const [left, fill, right] = at < lines.length - 1 ? '│ │' : '└─┘';
        return (
          <Text key={at} color={colour}>
            {left} <Accent>{line}</Accent> {fill!.repeat(width - widthOf(line)) + right}
          </Text>
        );
      })}
    </Box>
  );
}

interface Look {
  /** The characters before and after each line, which tell the mark without colour. */
  readonly signs: string;
  readonly style: TextProps;
}

function lookOf(cell: CardCell, column: number, isTarget: boolean, isPointed: boolean): Look {
  const filled = (backgroundColor: string, color: string = COLOUR.onColour): TextProps => ({
    backgroundColor,
    color,
    bold: true,
  });
  if (cell.winning) return { signs: '**', style: filled(COLOUR.highlight, COLOUR.onHighlight) };
  if (cell.free) return { signs: '  ', style: filled(COLOUR.slate) };
  if (cell.marked) return { signs: HAS_COLOUR ? '  ' : '[]', style: filled(columnColour(column)) };
  const style = { bold: isTarget || isPointed, ...(isPointed && { color: COLOUR.accent }) };
  return { signs: isTarget ? '‹›' : '  ', style };
}

function drawCell(cell: CardCell, look: Look, room: Size, isUnderlined: boolean): ReactElement[] {
  const free = t('terminal.bingo.free-cell');
  const face = cell.face ?? (widthOf(free) <= room.columns ? free : '★');
  const lines = centreLines(wrapText(face, room.columns, room.rows), room.columns, room.rows);
  return lines.map((text, index) => {
    const line = look.signs[0] + text + look.signs[1];
    const underline = isUnderlined && index === room.rows - 1;
    return (
      <Text key={index} {...look.style} underline={underline}>
        {underline && !HAS_COLOUR ? underscored(line) : line}
      </Text>
    );
  });
}

/** A terminal without colour does not underline either. */
function underscored(line: string): string {
  return line.replace(/(?<=^[[*‹]?) +| +(?=[\]*›]?$)/g, ({ length }) => '_'.repeat(length));
}
