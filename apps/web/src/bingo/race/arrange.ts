import type { Format } from '@parlour/engine/internal/bingo';
import type { CSSProperties } from 'react';

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Arrangement {
  readonly grid: CSSProperties;
  /** Whether 90-ball tickets give up their blanks, to stand abreast. */
  readonly isFolded: boolean;
}

/** The least that a finger can hit, and that a phrase can be read in. */
const LEAST_CELL = { short: { width: 26, height: 24 }, phrase: { width: 52, height: 40 } };
const GAP = 6;

/** What a ticket's edges and heading add, in cells. */
const EDGES = { across: 0.3, down: 0.5 };

/** Numbers are easier to find in their columns, so tickets are folded only to keep all in sight. */
export function arrange(format: Format, cards: number, room: Size): Arrangement {
  const whole = bestGrid(format, format.columns.length, cards, room);
  const folded = !whole.fits && format.perRow && bestGrid(format, format.perRow, cards, room);
  const isFolded = !!folded && folded.across > whole.across;
  return { grid: (isFolded ? folded : whole).grid, isFolded };
}

/** Puts so many cards abreast that their cells are largest. */
function bestGrid(
  format: Format,
  cellsAcross: number,
  cards: number,
  room: Size,
): { grid: CSSProperties; across: number; fits: boolean } {
  const hasPhrases = format.deck?.items.some(({ face, picture }) => !picture && face.length > 3);
  const least = LEAST_CELL[hasPhrases ? 'phrase' : 'short'];
  const [columns, rows] = [cellsAcross + EDGES.across, format.rows + EDGES.down];
  const grids = Array.from({ length: cards }, (_, index) => {
    const across = index + 1;
    const down = Math.ceil(cards / across);
    const width = (room.width - GAP * (across - 1)) / across / columns;
    const height = (room.height - GAP * (down - 1)) / down / rows;
    const scale = Math.min(width / least.width, height / least.height);
    // Cards may scroll down, but never sideways.
    return { across, width, height, scale: across === 1 || width >= least.width ? scale : 0 };
  });
  const { across, width, height, scale } = grids.reduce((a, b) => (b.scale > a.scale ? b : a));
  const cellHeight = Math.max(least.height, Math.min(height, 1.25 * width));
  const cardWidth = Math.min(width, 1.7 * cellHeight) * columns;
  const grid = {
    gap: GAP,
    gridTemplateColumns: `repeat(${across}, minmax(0, ${cardWidth}px))`,
    gridAutoRows: Math.floor(cellHeight * rows),
  };
  return { grid, across, fits: scale >= 1 };
}
