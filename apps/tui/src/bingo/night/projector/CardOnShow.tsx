import type { Card, CardCell, Format } from '@parlour/engine/internal/bingo';
import type { Verdict } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeType } from '../../../screen/large-type.ts';
import { Centred } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { COLOUR, HAS_COLOUR, RULED } from '../../../screen/theme.ts';
import { columnColour } from '../../balls.tsx';
import { JudgedCard, VerdictLine } from '../JudgedCard.tsx';
import { blockType, lettering, TWO_DIGITS } from './large.tsx';

/** A size of digits, with the room that two of them take. */
interface Type extends Size {
  readonly draw: (digits: string) => string[];
  /** Whether the digits touch the edges of their lines, and so need half a row above and below. */
  readonly isPadded: boolean;
}

const TYPES: readonly Type[] = [
  ...[3, 2, 1].map((scale) => ({
    draw: (digits: string) => blockType(digits, scale),
    columns: scale * TWO_DIGITS.columns,
    rows: scale * TWO_DIGITS.rows,
    isPadded: true,
  })),
  { draw: largeType, columns: 7, rows: 3, isPadded: false },
];

/** A cell's two sides, and the gap after it. */
const CELL_EDGES = 3;
const MESSAGE_ROWS = 2;
const BINGO_COLUMNS = 48;

/** A claimed card in the largest digits that fit, for the whole hall to check. */
export function CardOnShow(
  props: { format: Format; verdict: Verdict; partner: Card | undefined } & Size,
): ReactElement {
  const { format, verdict, partner, columns, rows } = props;
  const messageRows = Math.max(MESSAGE_ROWS, verdict.prizes?.filter(({ won }) => won).length ?? 0);
  const spareOf = (type: Type): Size => ({
    columns: columns - format.columns.length * (type.columns + CELL_EDGES),
    rows: rows - messageRows - format.rows * (type.rows + (type.isPadded ? 2 : 0)),
  });
  const type = TYPES.find((one) => spareOf(one).columns >= 0 && spareOf(one).rows >= 0);
  if (!type || partner || format.deck) {
    return (
      <Centred>
        <JudgedCard format={format} verdict={verdict} partner={partner} rows={rows} />
      </Centred>
    );
  }
  const spare = spareOf(type);
  const gap = !type.isPadded && spare.rows >= format.rows - 1 ? 1 : 0;
  const words = lettering(
    verdict.won ? t('terminal.desk.projector.bingo') : t('terminal.desk.projector.no-bingo'),
    BINGO_COLUMNS,
  );
  const isBeside = spare.columns > BINGO_COLUMNS;
  const across = (spare.columns - (isBeside ? BINGO_COLUMNS : 0)) / format.columns.length;
  // Numbers that must stand close are ruled apart.
  const between = across < 2 ? 0 : Math.min(4, 1 + Math.floor(across / 2));
  const isBelow = spare.rows - gap * format.rows >= words.flat().length + words.length;
  return (
    <Centred justifyContent="space-evenly">
      <Box
        width={columns}
        flexDirection={isBeside ? 'row' : 'column'}
        alignItems="center"
        justifyContent="space-evenly"
        rowGap={1}
      >
        <Box flexShrink={0} flexDirection="column" gap={gap}>
          {verdict.card.rows.map((cells, row) => (
            <Box key={row} gap={between}>
              {cells.map((cell, column) => (
                <Box key={column} {...RULED} borderLeft={between === 0 && column > 0}>
                  <Cell cell={cell} column={column} type={type} />
                </Box>
              ))}
            </Box>
          ))}
        </Box>
        {(isBeside || isBelow) && (
          <Box flexShrink={0} flexDirection="column" alignItems="center" gap={1}>
            {words.map((lines, index) => (
              <Text key={index} color={verdict.won ? COLOUR.good : COLOUR.bad}>
                {lines.join('\n')}
              </Text>
            ))}
          </Box>
        )}
      </Box>
      <Box paddingX={1}>
        <VerdictLine verdict={verdict} />
      </Box>
    </Centred>
  );
}

function Cell(props: { cell: CardCell; column: number; type: Type }): ReactElement {
  const { cell, column, type } = props;
  const { number, free, marked, winning } = cell;
  const text = free ? t('terminal.desk.projector.free').slice(0, type.columns) : '·';
  const word = (line: number): string => (line === type.rows >> 1 ? text : '');
  const lines =
    number === null
      ? Array.from({ length: type.rows }, (_, line) => word(line))
      : type.draw(String(number));
  const fill = winning ? COLOUR.highlight : free ? COLOUR.slate : marked && columnColour(column);
  const [left, right] = HAS_COLOUR || !fill ? '  ' : winning ? '**' : '[]';
  const face = lines.map(
    (line) => left + line.padStart((type.columns + line.length) / 2).padEnd(type.columns) + right,
  );
  const edge = (half: string): ReactElement | false =>
    type.isPadded && (
      <Text color={fill || undefined}>
        {(fill && HAS_COLOUR ? half : ' ').repeat(type.columns + 2)}
      </Text>
    );
  const ink = winning ? COLOUR.onHighlight : COLOUR.onColour;
  return (
    <Box flexShrink={0} flexDirection="column">
      {edge('▄')}
      <Text {...(fill && { backgroundColor: fill, color: ink })}>{face.join('\n')}</Text>
      {edge('▀')}
    </Box>
  );
}
