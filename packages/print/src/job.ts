import { fail } from '@parlour/engine';
import {
  cardLink,
  countSerials,
  deckShapeOf,
  formatOf,
  MAX_SERIES,
  type Format,
  type FormatId,
  type Formatted,
  type Serials,
} from '@parlour/engine/internal/bingo';
import { seriesOfPage, type BookPage } from '@parlour/engine/internal/night';
import type { Failure } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';

export const PER_PAGE = [1, 2, 4, 6] as const;

export type PerPage = (typeof PER_PAGE)[number];

/** How many cards or books a form offers to print, unless the night says. */
export const USUAL_COUNT = 60;

/** The papers, upright, in points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: phrase('screen.print.letter'), width: 612, height: 792 },
} as const;

export type Paper = keyof typeof PAPERS;

/** The longest link that a QR code of 57 squares a side holds. A larger one would crowd its card. */
export const LONGEST_LINK = 271;

/** What single cards and books are both printed with. */
export interface Printing {
  /** The seed that deals the cards. Each carries it, so that it can be rebuilt from its serial. */
  readonly series: Seed;
  readonly serials: Serials;
  readonly perPage: PerPage;
  readonly paper: Paper;
  readonly largePrint: boolean;
  /** Empty if there is none. */
  readonly title: string;
  /** Where phones reach Parlour. Without it, cards have no QR code. */
  readonly url?: string;
  /** Set if the job has decks, and a list of each one's items is to follow the cards. */
  readonly callerSheet?: true;
}

/** Single cards. */
export interface PrintJob extends Printing, Formatted {}

/** Books, whose numbers are the `serials`. The `series` is the night's. */
export interface BooksJob extends Printing {
  readonly pages: readonly BookPage[];
  /** Those of the whole book, which decide its shape even if only some pages are printed. */
  readonly formats: readonly FormatId[];
}

export type Job = PrintJob | BooksJob;

/** What the cards of one series have in common. */
export interface Card extends Omit<PrintJob, 'serials' | 'perPage' | 'paper'> {
  readonly page?: BookPage;
}

export function isBooks(job: Job): job is BooksJob {
  return 'pages' in job;
}

/** What a job prints for each serial: one card, or each page of a book. */
export function cardsOf(job: Job): Card[] {
  if (!isBooks(job)) return [job];
  const { series, title, largePrint, url } = job;
  return job.pages.map((page) => {
    const { format, deck } = page;
    return { format, deck, series: seriesOfPage(series, page.page), title, largePrint, url, page };
  });
}

/** The formats of a job that are decks', each once. */
export function decksOf(job: Job): Format[] {
  const formats = cardsOf(job).flatMap((card) => (card.deck ? formatOf(card) : []));
  return [...new Map(formats.map((format) => [format.id, format])).values()];
}

/** The decks that a job has a caller's sheet for. Cards of two sizes from one deck share one. */
export function callerSheetsOf(job: Job): Format[] {
  const decks = job.callerSheet ? decksOf(job) : [];
  return [...new Map(decks.map((format) => [format.fingerprint, format])).values()];
}

/** The ids of the pictures in a job's decks, each once. */
export function picturesOf(job: Job): string[] {
  const items = decksOf(job).flatMap(({ deck }) => deck!.items);
  return [...new Set(items.flatMap(({ picture }) => picture ?? []))];
}

export function countCards(job: Job): number {
  return countSerials(job.serials) * cardsOf(job).length;
}

export function hasCode({ url, series, format }: Card): boolean {
  if (url === undefined) return false;
  return cardLink(url, { series, format, serial: MAX_SERIES }).length <= LONGEST_LINK;
}

/** Why some of a job's cards get no QR code although it has an address, if that is so. */
export function warnOfCodes(job: Job): Words | undefined {
  const isTooLong = job.url !== undefined && !cardsOf(job).every(hasCode);
  return isTooLong ? phrase('screen.print.link-too-long') : undefined;
}

/** How many books of so many pages one file holds. It has as many cards as a whole series. */
export function mostBooks(pages: number, cards: number = MAX_SERIES): number {
  return Math.floor(cards / pages);
}

/** Why the books will not go in a file that holds so many cards, if they will not. */
export function checkBookCount(job: BooksJob, cards: number): Failure | undefined {
  if (countCards(job) <= cards) return undefined;
  const pages = job.pages.length;
  const most = mostBooks(pages, cards);
  return fail('too-many', phrase('screen.print.too-many-books', { most, pages }));
}

export function usualPerPage(formats: readonly FormatId[], largePrint: boolean): PerPage {
  // Five words abreast need more than half the width of a page.
  if (largePrint || formats.some((format) => deckShapeOf(format)?.size === 5)) return 2;
  return formats.every((format) => formatOf(format).strip) ? 6 : 4;
}
