// What a host should know before a deck's cards go to the printer.
import { describeTwins, formatOf, type Item } from '@parlour/engine/internal/bingo';
import { phrase, type Words } from '@parlour/messages';
import { designCard } from '../card.ts';
import { cardsOf, decksOf, isBooks, PER_PAGE, type Job } from '../job.ts';
import type { Measure } from '../shapes.ts';
import { layOutSheet } from '../sheet.ts';
import { designFaces } from './faces.ts';
import { layOutAnyGrid } from './grid.ts';

/** The smallest text that reads at a desk, in points: in usual print, and in large. */
const [LEGIBLE, LEGIBLE_LARGE] = [6, 9];

interface Warnings {
  /** For each deck whose cards must share their items. */
  readonly twins: Words[];
  /** Names the smallest text, and how to make it larger. */
  readonly tooSmall?: Words;
}

/** With `hasPictures`, pictures' names are not printed, and so may be of any length. */
export function warnOfDecks(job: Job, measure: Measure, hasPictures: boolean = false): Warnings {
  const last = job.serials.at(-1)![1];
  const twins = decksOf(job).flatMap((format) => describeTwins(format, last) ?? []);
  const least = job.largePrint ? LEGIBLE_LARGE : LEGIBLE;
  const tooSmall = (some: Job): string[] => {
    const faces = sizesOf(some, measure)
      .filter(({ item, size }) => size < least && !(item.picture && hasPictures))
      .sort((a, b) => a.size - b.size);
    return [...new Set(faces.map(({ item }) => item.face))];
  };
  const [face, ...others] = tooSmall(job);
  if (face === undefined) return { twins };
  const perPage = PER_PAGE.findLast(
    (fewer) => fewer < job.perPage && tooSmall({ ...job, perPage: fewer }).length === 0,
  );
  const advice = perPage
    ? phrase('screen.print.fewer', { perPage, kind: isBooks(job) ? 'book' : 'card' })
    : phrase('screen.print.shorten', { perPage: job.perPage });
  const values = { face, others: others.length, least, advice };
  return { twins, tooSmall: phrase('screen.print.too-small', values) };
}

function sizesOf(job: Job, measure: Measure): { item: Item; size: number }[] {
  const [place] = layOutSheet(job).places;
  return cardsOf(job).flatMap((card) => {
    const { deck } = formatOf(card);
    if (!deck) return [];
    const cell = designCard(card, place!, measure, layOutAnyGrid).boxOf(0);
    const faces = designFaces(deck.items, cell, job.largePrint, measure);
    return deck.items.map((item, index) => ({ item, size: faces[index]!.size }));
  });
}
