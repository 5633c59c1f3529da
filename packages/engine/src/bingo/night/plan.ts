import { phrase, type Words } from '@parlour/messages';
import { checkFields, fieldsOf, parseLine, parseSwitch, parseWholeNumber } from '../../input.ts';
import { all, fail, ok, type Failure, type Result } from '../../result.ts';
import { parseDeckGame } from '../decks/deck-format.ts';
import type { Deck } from '../decks/deck.ts';
import { deckShapeOf, formatOf } from '../format-of.ts';
import { parseFormat, type Format, type FormatId } from '../formats.ts';
import { parsePattern } from '../patterns/parse.ts';
import { NIGHT_LIMITS } from './limits.ts';
import { withEarlierDeck } from './plan-decks.ts';
import { explainComma, splitGame, splitPrize } from './plan-line.ts';

/** One prize of a game. */
export interface PrizePlan {
  /** A pattern's id. */
  readonly pattern: string;
  /** What the winner gets. In a night with prices, `€20` is a sum and `25%` a share of the sales. */
  readonly reward?: string;
  /** Makes the reward a jackpot, for a win within so many calls. */
  readonly within?: number;
  /** What a later win gets instead. */
  readonly consolation?: string;
  /** One holder needs the pattern on two cards. */
  readonly twoCards?: true;
}

/** A game's house rules. */
export interface HouseRules {
  /** Whether the prizes are all open at once, or played for in turn. Left out, the format says. */
  readonly together?: boolean;
  /** No ball is drawn from a column until a prize uses it. */
  readonly skipColumns?: true;
  /** Lots decide between cards that tie, which otherwise share. */
  readonly drawTies?: true;
  /** Nothing is drawn: players mark a deck's items as they happen, and the host accepts a claim. */
  readonly noCaller?: true;
}

/** One game of a night: a draw and its prizes. */
export interface GamePlan extends HouseRules {
  readonly format: FormatId;
  /** Set if the format is a deck's. */
  readonly deck?: Deck;
  readonly prizes: readonly PrizePlan[];
  /** Its page of the books, which a night that has them fills in. */
  readonly page?: number;
}

export const GAME_FIELDS = [
  'format',
  'prizes',
  'pattern',
  'together',
  'skipColumns',
  'drawTies',
  'noCaller',
  'page',
  'deck',
  'size',
  'free',
];

/** A prize may be copied from a view, where it has a title and its worth. */
const PRIZE_FIELDS = [
  'pattern',
  'reward',
  'within',
  'consolation',
  'twoCards',
  'title',
  'amount',
  'consolationAmount',
];

export function isTogether({ format, together }: GamePlan): boolean {
  return together ?? formatOf(format).together ?? false;
}

/** Reads a list of at least `fewest` games, and names the first one at fault. */
export function parseProgramme(input: unknown, fewest: number): Result<GamePlan[]> {
  if (!Array.isArray(input) || input.length < fewest || input.length > NIGHT_LIMITS.games) {
    return fail(
      'bad-programme',
      phrase('plan.not-a-programme', { fewest, most: NIGHT_LIMITS.games }),
    );
  }
  const games: GamePlan[] = [];
  for (const [index, entry] of input.entries()) {
    const game = parseGamePlan(withEarlierDeck(games, entry), true);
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
 * `{ deck, size, free }` may stand for the format. A game without prizes gets its format's usual ones.
 * A spare field is refused if `isStrict`.
 */
export function parseGamePlan(input: unknown, isStrict = false): Result<GamePlan> {
  if (typeof input !== 'string' && (typeof input !== 'object' || !input || Array.isArray(input))) {
    return fail('bad-game', phrase('plan.not-a-game'));
  }
  const split = typeof input === 'string' ? splitGame(input) : ok(fieldsOf(input));
  if (!split.ok) return split;
  const fields = split.value;
  if (isStrict && fields.prizes !== undefined && fields.pattern !== undefined) {
    return fail('bad-game', phrase('plan.prizes-or-pattern'));
  }
  const format = (isStrict && checkFields(fields, GAME_FIELDS)) || parseFormatOrDeck(fields);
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
  const rules = parseRules(format.value, fields);
  if (!rules.ok) return rules;
  const { id, deck } = format.value;
  const plan = { format: id, ...(deck && { deck }), prizes, ...rules.value };
  return checkDeckRules(plan) ?? ok(plan);
}

function parseFormatOrDeck(fields: Readonly<Record<string, unknown>>): Result<Format> {
  if (fields.deck !== undefined) {
    const game = parseDeckGame(fields);
    return game.ok ? ok(formatOf(game.value)) : game;
  }
  const needsDeck = (fields.size ?? fields.free ?? deckShapeOf(fields.format)) !== undefined;
  return needsDeck ? fail('bad-game', phrase('plan.no-deck')) : parseFormat(fields.format);
}

function checkDeckRules({ deck, prizes, skipColumns, noCaller }: GamePlan): Failure | undefined {
  if (deck && skipColumns) return fail('bad-game', phrase('plan.deck-has-no-columns'));
  if (noCaller && !deck) return fail('bad-game', phrase('plan.no-caller-needs-deck'));
  if (noCaller && prizes.some(({ within, twoCards }) => within ?? twoCards))
    return fail('bad-game', phrase('plan.no-caller-prizes'));
  return undefined;
}

function parseRules(
  { together: usual }: Format,
  fields: Readonly<Record<string, unknown>>,
): Result<Omit<GamePlan, 'format' | 'prizes'>> {
  const rule = (name: string, otherwise?: boolean): Result<boolean> =>
    parseSwitch(fields[name] ?? otherwise, phrase('plan.subject.rule', { name }));
  const read = all({
    together: rule('together', usual),
    skipColumns: rule('skipColumns'),
    drawTies: rule('drawTies'),
    noCaller: rule('noCaller'),
    page: optionalCount(fields.page, phrase('plan.subject.page'), NIGHT_LIMITS.games),
  });
  if (!read.ok) return read;
  const { together, skipColumns, drawTies, noCaller, page } = read.value;
  return ok({
    ...(together !== (usual ?? false) && { together }),
    ...(skipColumns && { skipColumns }),
    ...(drawTies && { drawTies }),
    ...(noCaller && { noCaller }),
    ...(page && { page }),
  });
}

function parsePrize(format: Format, input: unknown): Result<PrizePlan> {
  const fields = typeof input === 'string' ? splitPrize(input) : fieldsOf(input);
  const rewardIn = (text: unknown): Result<string> =>
    parseLine(text ?? '', phrase('plan.subject.reward'), NIGHT_LIMITS.reward);
  const read = all({
    pattern: parsePattern(format, fields.pattern),
    reward: rewardIn(fields.reward),
    within: optionalCount(fields.within, phrase('plan.subject.within'), format.balls),
    consolation: rewardIn(fields.consolation),
    twoCards: parseSwitch(fields.twoCards, phrase('plan.subject.rule', { name: 'twoCards' })),
  });
  if (!read.ok) return read;
  const { pattern, reward, within, consolation, twoCards } = read.value;
  if (consolation && !within) return fail('bad-game', phrase('plan.consolation-alone'));
  return ok({
    pattern: pattern.id,
    ...(reward && { reward }),
    ...(within && { within }),
    ...(consolation && { consolation }),
    ...(twoCards && { twoCards }),
  });
}

function optionalCount(input: unknown, what: Words, most: number): Result<number | undefined> {
  return input === undefined || input === ''
    ? ok(undefined)
    : parseWholeNumber(input, what, 1, most);
}
