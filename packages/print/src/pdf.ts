import { fail, ok, type Result, type Steps } from '@parlour/engine';
import { codeOf, type SerialTicket } from '@parlour/engine/internal/bingo';
import { quoted, type Failure } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
import { create, type Font } from 'fontkit';
import type { CardDesign } from './card.ts';
import { Document, findMissing, type Fonts } from './document.ts';
import { isBooks, type Job } from './job.ts';
import { layOut } from './layout.ts';
import { nameJob } from './pages.ts';

/**
 * Makes a job's PDF, yielding after each page how many cards are done. It refuses only text that
 * its fonts cannot draw, which `htmlSteps` can print.
 */
export function* printSteps(job: Job, fonts: Fonts): Steps<Result<Uint8Array<ArrayBuffer>>> {
  const font = create(fonts.words) as Font;
  const rewards = (isBooks(job) ? job.pages : [])
    .flatMap(({ prizes }) => prizes.flatMap(({ reward, consolation }) => [reward, consolation]))
    .join('');
  const refusal =
    checkDrawable(phrase('screen.print.title'), job.title, font) ??
    checkDrawable(phrase('tickets.series-code'), job.series, font) ??
    checkDrawable(phrase('plan.subject.reward'), rewards, font);
  if (refusal) return refusal;

  const document = new Document(fonts, nameJob(job));
  const { width, height, marks, sheets } = layOut(job, document.measure);
  const presses = new Map<CardDesign, Press>();
  let drawMarks: (() => void) | undefined;
  let done = 0;

  for (const sheet of sheets) {
    const { design, cards } = sheet;
    document.addPage({ size: [width, height], margin: 0 });
    document.lend('figures');
    (drawMarks ??= document.stamp('marks', marks))();
    document.draw(sheet.marks);
    if (!presses.has(design)) presses.set(design, pressFor(document, design, presses.size));
    for (const card of cards) {
      document.save().translate(card.x, card.y);
      presses.get(design)!(card);
      document.restore();
    }
    yield (done += cards.length);
  }
  return ok(document.finish());
}

type Press = (card: SerialTicket) => void;

/** Setting text is slow, and a cell holds one of at most 21 things, so each is set only once. */
function pressFor(document: Document, design: CardDesign, number: number): Press {
  const drawBlank = document.stamp(`blank${number}`, design.blank);
  const cells = new Map<string, string>();

  function cellOperators(ball: number | null, index: number): string {
    const key = `${index}/${ball}`;
    if (!cells.has(key)) cells.set(key, document.record(design.cell(index, ball)));
    return cells.get(key)!;
  }

  return ({ serial, rows }) => {
    drawBlank();
    document.draw(design.label(serial));
    document.addContent(rows.flat().map(cellOperators).join('\n'));
  };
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
