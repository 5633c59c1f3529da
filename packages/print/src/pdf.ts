import { fail, ok, type Result, type Steps } from '@parlour/engine';
import { codeOf } from '@parlour/engine/internal/bingo';
import { quoted, type Failure } from '@parlour/engine/internal/shared';
import { phrase, t, type Words } from '@parlour/messages';
import { create, type Font } from 'fontkit';
import { designCard } from './card.ts';
import { Document, findMissing, type Fonts } from './document.ts';
import type { PrintJob } from './job.ts';
import { dealJob, paginate } from './pages.ts';
import { layOutSheet } from './sheet.ts';

/**
 * Makes a job's PDF, yielding after each page how many cards are done. It refuses only text that
 * its fonts cannot draw, which `htmlSteps` can print.
 */
export function* printSteps(job: PrintJob, fonts: Fonts): Steps<Result<Uint8Array<ArrayBuffer>>> {
  const font = create(fonts.words) as Font;
  const refusal =
    checkDrawable(phrase('screen.print.title'), job.title, font) ??
    checkDrawable(phrase('tickets.series-code'), job.series, font);
  if (refusal) return refusal;

  const document = new Document(fonts, job.title || t('screen.print.document'));
  const { width, height, places, cutLines } = layOutSheet(job);
  const card = designCard(job, places[0]!, document.measure);
  const tickets = dealJob(job);
  const cells = new Map<string, string>();
  let drawBlank: (() => void) | undefined;
  let done = 0;

  /** Setting text is slow, and a cell holds one of at most 21 things, so each is set only once. */
  function cellOperators(number: number | null, index: number): string {
    const key = `${index}/${number}`;
    if (!cells.has(key)) cells.set(key, document.record(card.cell(index, number)));
    return cells.get(key)!;
  }

  for (const page of paginate(job)) {
    document.addPage({ size: [width, height], margin: 0 });
    document.lend('figures');
    document.draw(cutLines);
    drawBlank ??= document.stamp('blank', card.blank);
    for (const { x, y } of places.slice(0, page.length)) {
      const { serial, rows } = tickets[done++]!;
      document.save().translate(x, y);
      drawBlank();
      document.draw(card.label(serial));
      document.addContent(rows.flat().map(cellOperators).join('\n')).restore();
    }
    yield done;
  }
  return ok(document.finish());
}

function checkDrawable(what: Words, text: string, font: Font): Failure | undefined {
  const missing = findMissing(text, font);
  if (missing === undefined) return undefined;
  const [given, code] = [quoted(missing), codeOf(missing)];
  return fail(
    'unprintable',
    phrase('screen.print.not-in-font', { what, given, code, ending: '.html' }),
  );
}
