import { hasCell, type Format } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import {
  CAP_HEIGHT,
  roundBox,
  star,
  type Box,
  type Measure,
  type Shape,
  type Text,
} from './shapes.ts';

/** Pure black, which a printer makes from one ink. */
export const INK = '#000000';

const RULE = '#777777';
const ORNAMENT = '#a6a6a6';

/** The balls' colours on screen. All are dark enough to read when printed in grey. */
export const COLUMN_COLOURS = ['#23619f', '#b5321c', '#75479c', '#22733f', '#9c5a00'];

/** The width of the widest pair of digits at size 1. */
const TWO_DIGITS = 1.25;

/** The height of the columns' headings, in cells. */
const HEADING = 0.8;

/** The most that a cell may be taller than it is wide. */
const TALLEST_CELL = 1.4;

export interface Grid {
  readonly height: number;
  /** That of its numbers. */
  readonly size: number;
  /** What is the same on every card: headings, rules and any free cell. */
  readonly blank: readonly Shape[];
  /** What a cell holds. Cells count row by row from 0. */
  readonly cell: (index: number, number: number | null) => Shape[];
  readonly boxOf: (index: number) => Box;
}

export interface Look {
  readonly largePrint: boolean;
  /** One colour for the frame and the headings, as a page of a book has. */
  readonly ink?: string;
}

export type LayOutGrid = typeof layOutGrid;

/** Lays a format's cells across `room`, from its top. Colour is spent on thin lines alone. */
export function layOutGrid(format: Format, room: Box, look: Look, measure: Measure): Grid {
  const { largePrint, ink } = look;
  const { columns, rows, free, strip } = format;
  const hasHeadings = !strip && !format.fingerprint;
  const heading = hasHeadings ? HEADING : 0;
  const width = room.width / columns.length;
  const height = Math.min(room.height / (rows + heading), TALLEST_CELL * width);
  const side = Math.min(width, height);
  const frame = { ...room, y: room.y + heading * height, height: rows * height };
  const line = Math.min(2, 0.6 + side / 70) * (largePrint ? 1.3 : 1);
  const [fillAcross, fillDown] = largePrint ? [0.83, 0.72] : [0.66, 0.56];
  const size = Math.min((fillAcross * width) / TWO_DIGITS, (fillDown * height) / CAP_HEIGHT);
  const centreOf = (index: number): [x: number, y: number] => [
    frame.x + width * ((index % columns.length) + 0.5),
    frame.y + height * (Math.floor(index / columns.length) + 0.5),
  ];

  const headings = (hasHeadings ? columns : []).flatMap(
    ({ letter, low, high }, column): Shape[] => {
      const colour = largePrint ? INK : (ink ?? COLUMN_COLOURS[column]!);
      const radius = Math.min(0.42 * heading * height, 0.44 * width) * (letter ? 1 : 0.7);
      const reach = letter ? radius : Math.min(0.44 * width, 3 * radius);
      const [x, y] = [centreOf(column)[0], room.y + 0.44 * heading * height];
      const ball = { x: x - reach, y: y - radius, width: 2 * reach, height: 2 * radius };
      return [
        { kind: 'path', path: roundBox(ball, radius), stroke: { colour, width: 1.2 * line } },
        letter
          ? centred(letter, x, y, 1.35 * radius, colour)
          : centred(`${low}–${high}`, x, y, Math.min(1.2 * radius, 0.5 * reach), colour),
      ];
    },
  );
  const rules = [
    ...range(columns.length - 1).map(
      (c) => `M${frame.x + (c + 1) * width} ${frame.y}v${frame.height}`,
    ),
    ...range(rows - 1).map((r) => `M${frame.x} ${frame.y + (r + 1) * height}h${frame.width}`),
  ];
  const freeCells = range(rows * columns.length)
    .filter((index) => hasCell(free, index))
    .flatMap((index): Shape[] => {
      const [x, y] = centreOf(index);
      const colour = largePrint ? INK : (ink ?? COLUMN_COLOURS[1]!);
      const word = t('tickets.free');
      const wordSize = Math.min(0.23 * side, (0.85 * width) / measure(word, 'figures'));
      return [
        {
          kind: 'path',
          path: star(x, y - 0.12 * side, 0.25 * side),
          stroke: { colour, width: line },
        },
        centred(word, x, y + 0.27 * side, wordSize, colour),
      ];
    });

  return {
    height: (rows + heading) * height,
    size,
    blank: [
      ...headings,
      {
        kind: 'path',
        path: rules.join(''),
        stroke: { colour: largePrint ? INK : RULE, width: line / 2 },
      },
      {
        kind: 'path',
        path: roundBox(frame, side / 7),
        stroke: { colour: ink ?? INK, width: ink ? 1.5 * line : line },
      },
      ...freeCells,
    ],
    cell(index, number) {
      const [x, y] = centreOf(index);
      if (number !== null) return [centred(`${number}`, x, y, size, INK)];
      if (largePrint || hasCell(free, index)) return [];
      const r = side / 12;
      const path = `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;
      return [{ kind: 'path', path, fill: ORNAMENT }];
    },
    boxOf(index) {
      const [x, y] = centreOf(index);
      return { x: x - width / 2, y: y - height / 2, width, height };
    },
  };
}

export function centred(
  text: string,
  x: number,
  middle: number,
  size: number,
  colour: string,
): Text {
  const y = middle + (CAP_HEIGHT * size) / 2;
  return { kind: 'text', text, face: 'figures', size, colour, x, y, anchor: 'middle' };
}

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
