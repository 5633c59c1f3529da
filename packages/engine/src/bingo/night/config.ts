import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import {
  checkFields,
  fieldsOf,
  isBlank,
  parseLine,
  parseSwitch,
  parseWholeNumber,
} from '../../input.ts';
import { all, fail, ok, type Failure, type Result } from '../../result.ts';
import { parsePrintedSeries } from '../decks/printed-series.ts';
import { formatOf } from '../format-of.ts';
import { MAX_SERIES } from '../tickets/deal.ts';
import { parseSeries } from '../tickets/series.ts';
import { seriesOfPage } from './books.ts';
import { NIGHT_LIMITS } from './limits.ts';
import { withoutRepeatedDecks } from './plan-decks.ts';
import { GAME_FIELDS, parseProgramme, type GamePlan } from './plan.ts';
import { parsePrices, type Prices } from './takings/prices.ts';
import { checkRewards } from './takings/rewards.ts';

/** What a night starts with. Moves can change it, except for a game that has begun. */
export interface NightConfig {
  /** Empty if the night has none, and is shown as "Bingo night" in the reader's language. */
  readonly title: string;
  /** The cards' public seed, printed on each. Left out, it follows from the night's own seed. */
  readonly series?: Seed;
  /** How many books are printed, from serial 1. Each has a page for every game. */
  readonly books?: number;
  /** How many single cards are printed, after any books. With neither, nothing is known. */
  readonly cards: number;
  /** A claim must include the last ball called. */
  readonly lastBall: boolean;
  readonly prices?: Prices;
  /** A deck stands only in the first game that uses it. */
  readonly games: readonly GamePlan[];
}

const NIGHT_FIELDS = ['title', 'series', 'books', 'cards', 'lastBall', 'prices', 'games'];

/** Refuses a setting that would be ignored. Each game's own fields are checked as it is read. */
export function checkNightFields(input: unknown): Failure | undefined {
  const fields = fieldsOf(input);
  const unknown = checkFields(input, [...NIGHT_FIELDS, ...GAME_FIELDS]);
  const hasGame = GAME_FIELDS.some((name) => (fields[name] ?? undefined) !== undefined);
  if (unknown || fields.games === undefined || !hasGame) return unknown;
  return fail('bad-programme', phrase('plan.games-or-game'));
}

/** Reads a night's settings with `games`, or with one game's own fields. */
export function parseNightConfig(input: unknown, storedVersion?: number): Result<NightConfig> {
  const fields = fieldsOf(input);
  const game = Object.fromEntries(GAME_FIELDS.map((name) => [name, fields[name]]));
  const games = parseProgramme(fields.games ?? [game], 1);
  const decks = games.ok && storedVersion === undefined ? games.value.map(formatOf) : [];
  const code = typeof fields.series === 'string' && parsePrintedSeries(decks, fields.series);
  if (code && !code.ok) return code;
  const read = all({
    title: parseTitle(fields.title ?? ''),
    series: parseGivenSeries(code ? code.value : fields.series, storedVersion !== undefined),
    books: parseBookCount(fields.books ?? 0),
    cards: parseCardCount(fields.cards ?? 0),
    lastBall: parseSwitch(fields.lastBall, phrase('night.subject.last-ball')),
    prices: parsePrices(fields.prices),
    games,
  });
  if (!read.ok) return read;
  const { title, series, books, prices, ...rest } = read.value;
  return (
    checkPrinted(series ?? '', books, rest.cards) ??
    checkRewards(rest.games, prices?.currency, 1) ??
    ok({
      title: storedVersion === undefined && isBlank(title) ? '' : title,
      ...(series !== undefined && { series }),
      ...(books > 0 && { books }),
      ...(prices && { prices }),
      ...rest,
      games: withoutRepeatedDecks(rest.games),
    })
  );
}

export function parseTitle(input: unknown): Result<string> {
  return parseLine(input, phrase('night.subject.title'), NIGHT_LIMITS.title);
}

function parseGivenSeries(input: unknown, isStored: boolean): Result<Seed | undefined> {
  if (input === undefined || input === null) return ok(undefined);
  const series = parseSeries(input);
  // Version 1 took codes with invisible characters, and the nights that have one still open.
  return series.ok || !isStored ? series : parseLine(input, phrase('night.subject.series'), 40);
}

export function parseCardCount(input: unknown): Result<number> {
  return parseWholeNumber(input, phrase('night.subject.cards'), 0, MAX_SERIES);
}

export function parseBookCount(input: unknown): Result<number> {
  return parseWholeNumber(input, phrase('night.subject.books'), 0, MAX_SERIES);
}

/** Why so many books and cards cannot be printed in this series, if they cannot. */
export function checkPrinted(series: Seed, books: number, cards: number): Failure | undefined {
  if (books + cards > MAX_SERIES)
    return fail('out-of-range', phrase('night.paper.too-many', { most: MAX_SERIES }));
  if (books === 0 || parseSeries(seriesOfPage(series, NIGHT_LIMITS.games)).ok) return undefined;
  return fail('too-long', phrase('night.paper.series-too-long'));
}
