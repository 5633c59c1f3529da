import type { Format } from '@parlour/engine/internal/bingo';
import { centred, COLUMN_COLOURS, layOutGrid, type Grid, type Look } from '../grid.ts';
import { roundBox, type Box, type Measure, type Shape } from '../shapes.ts';
import { designFaces, type FaceDesign } from './faces.ts';

const LETTERS = [...'BINGO'];

/** Lays out the grid of any format. A deck's has faces in its cells, under a banner. */
export function layOutAnyGrid(format: Format, room: Box, look: Look, measure: Measure): Grid {
  const { deck, fingerprint } = format;
  if (!deck) return layOutGrid(format, room, look, measure);
  const { largePrint } = look;
  // Each deck has its colour, which sorts a teacher's drawer at a glance.
  const own = COLUMN_COLOURS[parseInt(fingerprint!, 16) % COLUMN_COLOURS.length]!;
  const ink = look.ink ?? (largePrint ? undefined : own);
  // A book's page has its band, and large print needs the room.
  const banner = look.ink || largePrint ? 0 : Math.min(0.14 * room.width, 0.1 * room.height);
  const below = { ...room, y: room.y + banner, height: room.height - banner };
  const grid = layOutGrid(format, below, { largePrint, ink }, measure);
  // A card tries several grids, and only the one that it keeps is ever filled.
  let faces: FaceDesign[] | undefined;

  return {
    ...grid,
    height: banner + grid.height,
    blank: [...(banner ? drawBanner({ ...room, height: banner }, own) : []), ...grid.blank],
    cell(index, ball) {
      if (ball === null) return [];
      const { x, y, ...cell } = grid.boxOf(index);
      faces ??= designFaces(deck.items, cell, largePrint, measure);
      return [{ kind: 'stamp', shapes: faces[ball - 1]!.shapes, x, y }];
    },
  };
}

/** Five balls between two rules. They stand together, since a deck's columns have no letters. */
function drawBanner({ x, y, width, height }: Box, ink: string): Shape[] {
  const radius = 0.4 * height;
  const [step, middle, line] = [2.3 * radius, y + radius, 0.6 + radius / 16];
  const rule = (width - (LETTERS.length + 0.4) * step) / 2;
  const rules = `M${x} ${middle}h${rule}M${x + width} ${middle}h${-rule}`;
  return [
    { kind: 'path', path: rules, stroke: { colour: ink, width: line / 2 } },
    ...LETTERS.flatMap((letter, index): Shape[] => {
      const colour = COLUMN_COLOURS[index]!;
      const centre = x + width / 2 + (index - 2) * step;
      const ball = { x: centre - radius, y, width: 2 * radius, height: 2 * radius };
      return [
        { kind: 'path', path: roundBox(ball, radius), stroke: { colour, width: line } },
        centred(letter, centre, middle, 1.3 * radius, colour),
      ];
    }),
  ];
}
