import {
  accountsOf,
  formatCommitment,
  gamesOf,
  nameNight,
  takenBy,
  type Accounts,
  type NightView,
} from '@parlour/engine/internal/night';
import { formatDate, formatNumber, say, t } from '@parlour/messages';
import { create, type Font } from 'fontkit';
import { Document, type Fonts } from '../document.ts';
import { PAPERS, type Paper } from '../job.ts';
import type { Box } from '../shapes.ts';
import { Lettering } from './lettering.ts';
import { MUTED, Pen } from './pen.ts';
import { drawTable } from './table.ts';

const MARGIN = 42;
const WARNING = '#b5321c';

export interface TakingsOptions {
  readonly playedAt: Date;
  /** When the page is made, which tells it from an earlier one. */
  readonly now: Date;
  readonly paper?: Paper;
}

/** The treasurer's page, from the host's view. It is always one page, and refuses nothing. */
export function takingsAsPdf(
  view: NightView,
  fonts: Fonts,
  { playedAt, now, paper = 'a4' }: TakingsOptions,
): Uint8Array<ArrayBuffer> {
  const accounts = accountsOf(view.till!.ledger, gamesOf(view));
  const lettering = new Lettering(create(fonts.words) as Font, view.currency);
  const name = t('screen.print.takings.title');
  const document = new Document(fonts, `${name} · ${say(nameNight(view))}`);
  const pen = new Pen(document.measure);
  const sheet = PAPERS[paper];
  const [width, bottom] = [sheet.width - 2 * MARGIN, sheet.height - MARGIN];
  const band = (y: number, height: number): Box => ({ x: MARGIN, y, width, height });

  const title = lettering.text(say(nameNight(view))) ?? t('night.untitled');
  const made = formatDate(now, { dateStyle: 'medium', timeStyle: 'short' });
  const date = formatDate(playedAt, { dateStyle: 'long' });
  const facts = [name, date, view.currency, t('screen.print.takings.made', { date: made })]
    .filter(Boolean)
    .join(' · ');
  pen.write(title, MARGIN, MARGIN + 18, { size: 24, smallest: 9, room: width });
  pen.write(facts, MARGIN, MARGIN + 37, { size: 11, smallest: 7, colour: MUTED, room: width });
  drawTotals(pen, band(MARGIN + 50, 64), accounts, lettering);
  const sellers = describeSellers(view, lettering);
  drawTable(pen, band(MARGIN + 116, bottom - MARGIN - (sellers ? 238 : 226)), accounts, lettering);
  if (sellers) pen.write(sellers, MARGIN, bottom - 105, { size: 10, smallest: 5, room: width });

  const notes = [
    t('screen.print.takings.corrections', { count: accounts.corrections }),
    lettering.hasLoss ? t('screen.print.takings.letters-lost') : t('screen.print.takings.see-csv'),
  ];
  pen.write(notes.join(' '), MARGIN, bottom - 90, { size: 9, smallest: 6, room: width });
  drawStanding(pen, band(bottom - 80, 24), view);
  drawSignatures(pen, band(bottom - 12, 12));

  document.addPage({ size: [sheet.width, sheet.height], margin: 0 });
  document.draw(pen.shapes);
  return document.finish();
}

function drawTotals(pen: Pen, box: Box, accounts: Accounts, lettering: Lettering): void {
  const { books, cards, extras, taken, paidOut, raised } = accounts;
  const [most, ...others] = [
    books > 0 && t('screen.print.takings.books', { count: books }),
    cards > 0 && t('screen.print.takings.cards', { count: cards }),
    extras > 0 && t('screen.print.takings.extras', { count: extras }),
  ].filter((sold) => sold !== false);
  const totals = [
    [t('screen.print.takings.sold'), most ?? formatNumber(0), others.join(' · ')],
    [t('screen.print.takings.taken'), lettering.sum(taken), ''],
    [t('screen.print.takings.paid-out'), lettering.sum(paidOut), ''],
    [t('screen.print.takings.raised'), lettering.sum(raised), ''],
  ] as const;
  const [gap, padding] = [8, 9];
  const width = (box.width + gap) / totals.length - gap;
  const room = width - 2 * padding;
  const size = Math.min(22, ...totals.map(([, figure]) => room / pen.measure(figure, 'words')));
  for (const [index, [label, figure, more]] of totals.entries()) {
    const x = box.x + index * (width + gap);
    if (index === totals.length - 1) pen.frame({ ...box, x, width }, 2);
    else pen.frame({ ...box, x, width }, 0.6, MUTED);
    pen.write(label, x + padding, box.y + 17, { size: 10, colour: MUTED, room });
    pen.write(figure, x + padding, box.y + 42, { size });
    pen.write(more, x + padding, box.y + 56, { size: 8, smallest: 5, colour: MUTED, room });
  }
}

/** What should be in each cash box, if any helper sold. */
function describeSellers(
  { till, host, currency }: NightView,
  lettering: Lettering,
): string | undefined {
  const { ledger } = till!;
  const sellers = new Set(ledger.map(({ helper }) => helper));
  const helpers = host!.helpers.filter(({ number }) => sellers.has(number));
  if (!currency || helpers.length === 0) return undefined;
  const sums = [...helpers, undefined].map((helper) => {
    const name =
      lettering.text(helper?.name) ||
      t('screen.print.takings.seller', { helper: String(helper?.number ?? 'host') });
    return `${name} ${lettering.sum(takenBy(ledger, helper?.number))}`;
  });
  return t('screen.print.takings.sellers', { sums: sums.join(' · ') });
}

/** The digest of a closed night, or a mark that the figures are not final. */
function drawStanding(pen: Pen, box: Box, { closed, digest }: NightView): void {
  const colour = closed ? MUTED : WARNING;
  const text = closed
    ? t('screen.print.takings.closed', { digest: formatCommitment(digest ?? '') })
    : t('screen.print.takings.open');
  const look = { size: closed ? 9 : 11, smallest: 5, room: box.width - 18, colour };
  pen.frame(box, closed ? 0.6 : 1.5, colour);
  pen.write(text, box.x + box.width / 2, box.y + 15.5, { ...look, anchor: 'middle' });
}

function drawSignatures(pen: Pen, box: Box): void {
  const labels = [
    t('screen.print.takings.counted-by'),
    t('screen.print.takings.checked-by'),
    t('screen.print.takings.signed-on'),
  ];
  const gap = 20;
  const width = (box.width + gap) / labels.length - gap;
  for (const [index, label] of labels.entries()) {
    const x = box.x + index * (width + gap);
    pen.rule(x, box.y, width);
    pen.write(label, x, box.y + box.height, { size: 8.5, colour: MUTED, room: width });
  }
}
