// `layOut` knows only numbers, so that a page which prints nothing else need not load the rest.
import { callerSheetsOf, type Job } from '../job.ts';
import { layOut, type Layout } from '../layout.ts';
import type { Measure, Shape } from '../shapes.ts';
import { drawCallerSheet } from './caller-sheet.ts';
import { layOutAnyGrid } from './grid.ts';

export interface WholeLayout extends Layout {
  /** The pages that follow the cards: the caller's sheet of each deck, if the job asks for them. */
  readonly appendix: Iterable<readonly Shape[]>;
}

interface Options {
  /** Whether pictures will be drawn, and not only named. */
  readonly hasPictures?: boolean;
  readonly piles?: number;
}

/** Lays out a job of any formats. */
export function layOutWhole(job: Job, measure: Measure, options: Options = {}): WholeLayout {
  const { hasPictures = false, piles } = options;
  const layout = layOut(job, measure, piles, layOutAnyGrid);

  function* append(): Generator<Shape[]> {
    for (const format of callerSheetsOf(job))
      yield* drawCallerSheet(format, layout, { ...job, hasPictures }, measure);
  }

  return { ...layout, appendix: append() };
}
