import { formatOf } from '@parlour/engine/internal/bingo';
import { PAPERS, isBooks, type Job, type PerPage } from './job.ts';
import type { Box, Shape } from './shapes.ts';

/** Half an inch, which is more than home and office printers leave bare. */
export const MARGIN = 36;

/** The look of a line to cut along. */
export const CUT = { colour: '#8c8c8c', width: 0.5, dash: 4 };

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** All of one size, in reading order. */
  readonly places: readonly Box[];
  /** Where it is cut: how far down each cut across is, and how far across each cut down. */
  readonly cuts: { readonly across: readonly number[]; readonly down: readonly number[] };
  readonly cutLines: readonly Shape[];
}

/** How a page is divided. `gap` is the room for the scissors. */
interface Division {
  readonly across: number;
  readonly gap: number;
  readonly sideways?: true;
}

const SQUARE_CARDS: Record<PerPage, Division> = {
  1: { across: 1, gap: 0 },
  2: { across: 2, gap: 40, sideways: true },
  4: { across: 2, gap: 28 },
  6: { across: 2, gap: 22 },
};

const LONG_CARDS: Record<PerPage, Division> = {
  1: { across: 1, gap: 0, sideways: true },
  2: { across: 1, gap: 48 },
  4: { across: 1, gap: 22 },
  6: { across: 1, gap: 12 },
};

/** A book's pages are of one size, so with cards of both kinds they are a little wider than tall. */
const MIXED_CARDS: Record<PerPage, Division> = {
  ...LONG_CARDS,
  4: { across: 2, gap: 28, sideways: true },
  6: SQUARE_CARDS[6],
};

export function layOutSheet(job: Job): Sheet {
  const { paper, perPage } = job;
  const formats = isBooks(job) ? job.formats : [job.format];
  const areLong = formats.map((format) => formatOf(format).strip !== undefined);
  const divisions = areLong.includes(false) ? MIXED_CARDS : LONG_CARDS;
  const { across, gap, sideways } = (areLong.includes(true) ? divisions : SQUARE_CARDS)[perPage];
  const down = perPage / across;
  const upright = PAPERS[paper];
  const { width, height } = sideways ? { width: upright.height, height: upright.width } : upright;
  const [stepX, stepY] = [(width - 2 * MARGIN + gap) / across, (height - 2 * MARGIN + gap) / down];
  const places = Array.from({ length: perPage }, (_, index) => ({
    x: MARGIN + stepX * (index % across),
    y: MARGIN + stepY * Math.floor(index / across),
    width: stepX - gap,
    height: stepY - gap,
  }));
  const cuts = {
    down: places.slice(1, across).map(({ x }) => x - gap / 2),
    across: places.filter(({ x, y }) => x === MARGIN && y > MARGIN).map(({ y }) => y - gap / 2),
  };
  const cutLines = [
    ...cuts.down.map((x) => `M${x} ${MARGIN}V${height - MARGIN}`),
    ...cuts.across.map((y) => `M${MARGIN} ${y}H${width - MARGIN}`),
  ].map((path): Shape => ({ kind: 'path', path, stroke: CUT }));
  return { width, height, places, cuts, cutLines };
}
