import type { SerialTicket } from '@parlour/engine/internal/bingo';
import { drawCaption, drawMargins } from './books/piles.ts';
import { designCard, type CardDesign } from './card.ts';
import type { LayOutGrid } from './grid.ts';
import { cardsOf, isBooks, type Job } from './job.ts';
import { dealJob, paginate } from './pages.ts';
import type { Measure, Shape } from './shapes.ts';
import { layOutSheet } from './sheet.ts';

/** One side of paper. All of its cards are of one design. */
export interface FilledSheet {
  readonly design: CardDesign;
  /** Each with the place of its top left corner. */
  readonly cards: readonly (SerialTicket & { readonly x: number; readonly y: number })[];
  /** What this sheet alone has in its margins. */
  readonly marks: readonly Shape[];
}

/** A whole job, for the PDF, the HTML or a preview to draw. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** What every sheet has besides its cards. */
  readonly marks: readonly Shape[];
  /** In the order of printing. Each series is dealt when it is first reached. */
  readonly sheets: Iterable<FilledSheet>;
}

/** Lays out a job of numbers, or as far as its first `piles`. A pile of single cards is one sheet. */
export function layOut(
  job: Job,
  measure: Measure,
  piles: number = Infinity,
  layOutCells?: LayOutGrid,
): Layout {
  const sheet = layOutSheet(job);
  const { width, height, places, cutLines } = sheet;
  const all = paginate(job);
  const wanted = all.slice(0, piles);
  const serials = wanted.flat().map((serial) => [serial, serial] as const);
  const cards = cardsOf(job);

  function* fill(): Generator<FilledSheet> {
    const dealt: { design: CardDesign; tickets: SerialTicket[] }[] = [];
    let done = 0;
    for (const [pile, books] of wanted.entries()) {
      for (const [index, card] of cards.entries()) {
        const { design, tickets } = (dealt[index] ??= {
          design: designCard(card, places[0]!, measure, layOutCells),
          tickets: dealJob({ ...card, serials }),
        });
        const place = { pile: pile + 1, piles: all.length, sheet: index + 1, sheets: cards.length };
        yield {
          design,
          cards: places
            .slice(0, books.length)
            .map(({ x, y }, at) => ({ ...tickets[done + at]!, x: x + design.indent, y })),
          marks: card.page ? [drawCaption(sheet, books, place)] : [],
        };
      }
      done += books.length;
    }
  }

  const margins = isBooks(job) ? drawMargins(job, sheet, measure) : [];
  return { width, height, marks: [...cutLines, ...margins], sheets: fill() };
}
