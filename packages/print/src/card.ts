import { formatOf } from '@parlour/engine/internal/bingo';
import { colourOfPage } from '@parlour/engine/internal/night';
import { designBand, drawStub, notesOf, STUB } from './books/page.ts';
import { designFoot } from './foot.ts';
import { layOutGrid, type Grid, type LayOutGrid } from './grid.ts';
import { designHead } from './head.ts';
import type { Card } from './job.ts';
import { designCode } from './qr-code.ts';
import type { Box, Measure, Shape } from './shapes.ts';

/** The design that all the cards of a series share, measured from a card's top left. */
export interface CardDesign {
  /** How far that corner is from the left of the card's place, which leaves room for a staple. */
  readonly indent: number;
  /** What is the same on every card. */
  readonly blank: readonly Shape[];
  readonly cell: Grid['cell'];
  readonly boxOf: Grid['boxOf'];
  /** A card's serial, and its strip and QR code if it has them. */
  label(serial: number): Shape[];
}

/** Designs a card for a place of this size: its head, its grid, its small print and its QR code. */
export function designCard(
  card: Card,
  place: Box,
  measure: Measure,
  layOutCells: LayOutGrid = layOutGrid,
): CardDesign {
  const { page, largePrint } = card;
  const indent = page ? STUB : 0;
  const [width, height] = [place.width - indent, place.height];
  const scale = Math.sqrt(width * height) / 300;
  const large = Math.min(15 * scale * (largePrint ? 1.15 : 1), height / 9);
  const small = Math.min(Math.max(7.5, 8 * scale) * (largePrint ? 1.2 : 1), 14);
  const setting = { width, large, small, measure };

  const titles = [card.deck?.title, card.title].filter(Boolean);
  const head = page
    ? designBand(page, [...new Set(titles)].join(' · '), setting)
    : designHead({ ...card, title: titles.at(-1) ?? '' }, setting);
  const code = designCode(card, scale);
  const codeSpace = code ? code.size + code.quiet + 2 : 0;
  const besideCode = { ...setting, width: width - codeSpace };
  const foot = designFoot(card, page ? notesOf(page, height, besideCode) : [], besideCode);
  const ink = page && colourOfPage(page.page).ink;
  const gridIn = (room: Box): Grid =>
    layOutCells(formatOf(card), room, { largePrint, ink }, measure);

  // The code goes beside the grid or under it, whichever leaves the numbers larger.
  const roomLess = (across: number, down: number): Box => {
    return { x: 1.5, y: 0, width: width - 3 - across, height: height - head.height - down };
  };
  const [beside, above] = [
    roomLess(codeSpace, foot.height),
    roomLess(0, Math.max(foot.height, codeSpace)),
  ];
  const isBeside = gridIn(beside).size > gridIn(above).size;
  const room = isBeside ? beside : above;
  // A grid that cannot use all its room leaves the rest equally above and below the card.
  const top = (room.height - gridIn(room).height) / 2;
  const grid = gridIn({ ...room, y: top + head.height });
  const under = top + head.height + grid.height;
  const footTop = isBeside ? under : (under + height - top - foot.height) / 2;

  return {
    indent,
    blank: [
      ...(page ? drawStub(page, height) : []),
      ...head.blank(top),
      ...grid.blank,
      ...foot.blank(footTop),
    ],
    cell: grid.cell,
    boxOf: grid.boxOf,
    label(serial) {
      if (!code) return head.label(serial, top);
      const y = isBeside
        ? under - grid.height + Math.max(code.quiet / 2, (grid.height - code.size) / 2)
        : under + codeSpace - code.size;
      return [...head.label(serial, top), code.draw(serial, width - code.size, y)];
    },
  };
}
