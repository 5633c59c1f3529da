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
import { quoted } from '../../words.ts';
import { MAX_SERIES } from '../tickets/deal.ts';
import { parseFormat, type Format, type FormatId } from '../formats.ts';
import { parsePattern } from '../patterns/parse.ts';
import { parseSeries } from '../tickets/series.ts';

/** One prize of a game. */
export interface PrizePlan {
  /** A pattern's id. */
  readonly pattern: string;
  /** What the winner gets. */
  readonly reward?: string;
}

/** One game of a night: a draw, with prizes that are played for in turn. */
export interface GamePlan {
  readonly format: FormatId;
  readonly prizes: readonly PrizePlan[];
}

/** What a night starts with. Moves can change it, except for a game that has begun. */
export interface NightConfig {
  /** Empty if the night has none, and is shown as "Bingo night" in the reader's language. */
  readonly title: string;
  /** The cards' public seed, printed on each. Left out, it follows from the night's own seed. */
  readonly series?: Seed;
  /** How many cards are printed, from serial 1. With 0, nothing is known about them. */
  readonly cards: number;
  /** A claim must include the last ball called. */
  readonly lastBall: boolean;
  readonly games: readonly GamePlan[];
}

/** The most of each thing in a night. Those of texts count characters. */
export const NIGHT_LIMITS = {
  games: 50,
  prizes: 6,
  title: 60,
  reward: 40,
  words: 80,
  /** A whole 90-ball strip. */
  cardsEach: 6,
} as const;

const GAME_FIELDS = ['format', 'prizes', 'pattern'];
const NIGHT_FIELDS = ['title', 'series', 'cards', 'lastBall', 'games', ...GAME_FIELDS];

/** A prize may be copied from a view, where it has a title. */
const PRIZE_FIELDS = ['pattern', 'reward', 'title'];

/** A comma that starts another prize. One before a digit, as in "€1,50", belongs to a reward. */
const NEXT_PRIZE = /,(?!\d)/;

/** A reward that is in quotes because it holds such a comma. */
const QUOTED_REWARD = /=\s*["“]([^"“”]*,(?!\d)[^"“”]*)["”]\s*(?=,|$)/g;

/** Refuses a setting that would be ignored. Each game's own fields are checked as it is read. */
export function checkNightFields(input: unknown): Failure | undefined {
  const { games, format, prizes, pattern } = fieldsOf(input);
  const unknown = checkFields(input, NIGHT_FIELDS);
  if (unknown || games === undefined || (format ?? prizes ?? pattern) === undefined) return unknown;
  return fail('bad-programme', phrase('plan.games-or-game'));
}

/** Reads `{ title, series, cards, lastBall }` with `games`, or with one game's own fields. */
export function parseNightConfig(input: unknown, storedVersion?: number): Result<NightConfig> {
  const fields = fieldsOf(input);
  const { format, prizes, pattern } = fields;
  const read = all({
    title: parseTitle(fields.title ?? ''),
    series: parseGivenSeries(fields.series, storedVersion !== undefined),
    cards: parseCardCount(fields.cards ?? 0),
    lastBall: parseSwitch(fields.lastBall, phrase('night.subject.last-ball')),
    games: parseProgramme(fields.games ?? [{ format, prizes, pattern }], 1),
  });
  if (!read.ok) return read;
  const { title, series, ...rest } = read.value;
  return ok({
    title: storedVersion === undefined && isBlank(title) ? '' : title,
    ...(series !== undefined && { series }),
    ...rest,
  });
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

/** Reads a list of at least `fewest` games, and names the first one at fault. */
export function parseProgramme(
  input: unknown,
  fewest: number,
  isStrict = true,
): Result<GamePlan[]> {
  if (!Array.isArray(input) || input.length < fewest || input.length > NIGHT_LIMITS.games) {
    return fail(
      'bad-programme',
      phrase('plan.not-a-programme', { fewest, most: NIGHT_LIMITS.games }),
    );
  }
  const games: GamePlan[] = [];
  for (const [index, entry] of input.entries()) {
    const game = parseGamePlan(entry, isStrict);
    if (game.ok) games.push(game.value);
    else if (input.length === 1) return game;
    else
      return fail(
        game.problem.code,
        phrase('plan.in-game', { game: index + 1, cause: game.problem }),
      );
  }
  return ok(games);
}

/**
 * Reads `{ format, prizes }`, `{ format, pattern }` or a line such as `uk90: line = €10, full`.
 * A game without prizes gets its format's usual ones. A spare field is refused if `isStrict`.
 */
export function parseGamePlan(input: unknown, isStrict = false): Result<GamePlan> {
  if (typeof input !== 'string' && (typeof input !== 'object' || !input || Array.isArray(input))) {
    return fail('bad-game', phrase('plan.not-a-game'));
  }
  const fields = typeof input === 'string' ? splitGame(input) : fieldsOf(input);
  if (isStrict && fields.prizes !== undefined && fields.pattern !== undefined) {
    return fail('bad-game', phrase('plan.prizes-or-pattern'));
  }
  const format = (isStrict && checkFields(fields, GAME_FIELDS)) || parseFormat(fields.format);
  if (!format.ok) return format;
  const usual = format.value.prizes.map(({ pattern }) => pattern.id);
  const wanted = fields.prizes ?? (fields.pattern === undefined ? usual : [fields.pattern]);
  if (!Array.isArray(wanted) || wanted.length === 0 || wanted.length > NIGHT_LIMITS.prizes) {
    return fail('bad-game', phrase('plan.prize-count', { most: NIGHT_LIMITS.prizes }));
  }
  const prizes: PrizePlan[] = [];
  for (const entry of wanted as unknown[]) {
    const prize =
      (isStrict && checkFields(fieldsOf(entry), PRIZE_FIELDS)) || parsePrize(format.value, entry);
    const before = typeof input === 'string' ? prizes.at(-1)?.reward : undefined;
    if (prize.ok) prizes.push(prize.value);
    else
      return before && typeof entry === 'string' && !entry.includes('=')
        ? explainComma(before, entry)
        : prize;
  }
  return ok({ format: format.value.id, prizes });
}

function explainComma(reward: string, rest: string): Failure {
  return fail(
    'bad-game',
    phrase('plan.comma-in-reward', {
      given: quoted(rest.trim()),
      reward: quoted(`${reward},${rest.trimEnd()}`),
    }),
  );
}

function splitGame(text: string): Readonly<Record<string, unknown>> {
  const [format, prizes] = splitAt(text, ':');
  const masked = prizes?.replace(
    QUOTED_REWARD,
    (_, reward: string) => `=${reward.replaceAll(',', '\uFFFF')}`,
  );
  return {
    format,
    prizes: masked?.split(NEXT_PRIZE).map((prize) => prize.replaceAll('\uFFFF', ',')),
  };
}

function parsePrize(format: Format, input: unknown): Result<PrizePlan> {
  const [wanted, offered] =
    typeof input === 'string'
      ? splitAt(input, '=')
      : [fieldsOf(input).pattern, fieldsOf(input).reward];
  const read = all({
    pattern: parsePattern(format, wanted),
    reward: parseLine(offered ?? '', phrase('plan.subject.reward'), NIGHT_LIMITS.reward),
  });
  if (!read.ok) return read;
  const { pattern, reward } = read.value;
  return ok({ pattern: pattern.id, ...(reward && { reward }) });
}

function splitAt(text: string, sign: string): [string, string?] {
  const at = text.indexOf(sign);
  return at < 0 ? [text.trim()] : [text.slice(0, at).trim(), text.slice(at + 1)];
}
