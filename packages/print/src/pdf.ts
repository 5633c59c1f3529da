import { fail, ok, type Result, type Steps } from '@parlour/engine';
import { codeOf, type SerialTicket } from '@parlour/engine/internal/bingo';
import { quoted, type Failure } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
import { create, type Font } from 'fontkit';
import type { CardDesign } from './card.ts';
import { layOutWhole } from './decks/layout.ts';
import { textsOfDecks } from './decks/texts.ts';
import { Document, findMissing, type Fonts } from './document.ts';
import type { Device } from './images.ts';
import { isBooks, type Job } from './job.ts';
import { nameJob } from './pages.ts';
import type { Measure } from './shapes.ts';

/**
 * Makes a job's PDF, yielding after each page how many cards are done. Without a `device`, it prints
 * pictures' names, and refuses text that its fonts cannot draw, which `htmlSteps` can print.
 */
export function* printSteps(
  job: Job,
  fonts: Fonts,
  device?: Device,
): Steps<Result<Uint8Array<ArrayBuffer>>> {
  const refusal = !device && checkDrawable(job, create(fonts.words) as Font);
  if (refusal) return refusal;

  const document = new Document(fonts, nameJob(job), device);
  const hasPictures = Boolean(device?.pictures.size);
  const layout = layOutWhole(job, document.measure, { hasPictures });
  const { width, height, marks, sheets } = layout;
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
  for (const shapes of layout.appendix) {
    document.addPage({ size: [width, height], margin: 0 });
    document.draw(shapes);
    yield done;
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
    if (cells.has(key)) return cells.get(key)!;
    const shapes = design.cell(index, ball);
    const operators = document.record(shapes);
    // A deck's face is a stamp, which is set only once as it is, and which each page must list.
    if (shapes[0]?.kind !== 'stamp') cells.set(key, operators);
    return operators;
  }

  return ({ serial, rows }) => {
    drawBlank();
    document.draw(design.label(serial));
    document.addContent(rows.flat().map(cellOperators).join('\n'));
  };
}

function checkDrawable(job: Job, font: Font): Failure | undefined {
  const rewards = (isBooks(job) ? job.pages : [])
    .flatMap(({ prizes }) => prizes.flatMap(({ reward, consolation }) => [reward, consolation]))
    .join('');
  const texts: [Words, string][] = [
    [phrase('screen.print.title'), job.title],
    [phrase('tickets.series-code'), job.series],
    [phrase('plan.subject.reward'), rewards],
    ...textsOfDecks(job),
  ];
  for (const [what, text] of texts) {
    const missing = findMissing(text, font);
    if (missing === undefined) continue;
    const values = { what, given: quoted(missing), code: codeOf(missing), ending: '.html' };
    return fail('unprintable', phrase('screen.print.not-in-font', values));
  }
  return undefined;
}

/** Measures text as a PDF sets it. */
export function measureIn(fonts: Fonts): Measure {
  let document: Document | undefined;
  return (text, face) => (document ??= new Document(fonts, '')).measure(text, face);
}
