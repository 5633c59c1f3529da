import { FORMATS } from '@parlour/engine/internal/bingo';
import { PAPERS, type PerPage, type PrintJob } from './job.ts';
import type { Box, Shape } from './shapes.ts';

/** Half an inch, which is more than home and office printers leave bare. */
const MARGIN = 36;

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** All of one size, in reading order. */
  readonly places: readonly Box[];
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

export function layOutSheet({ format, paper, perPage }: PrintJob): Sheet {
  const { across, gap, sideways } = (FORMATS[format].strip ? LONG_CARDS : SQUARE_CARDS)[perPage];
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
  const cuts = places.flatMap(({ x, y }) => {
    if (x > MARGIN && y === MARGIN) return `M${x - gap / 2} ${MARGIN}V${height - MARGIN}`;
    return x === MARGIN && y > MARGIN ? `M${MARGIN} ${y - gap / 2}H${width - MARGIN}` : [];
  });
  const stroke = { colour: '#8c8c8c', width: 0.5, dash: 4 };
  return { width, height, places, cutLines: cuts.map((path) => ({ kind: 'path', path, stroke })) };
}
