import { inFormat, moveGame, nameRules, usualGame } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import {
  formatOf,
  formatSeries,
  type BingoConfig,
  type DeckGame,
  type Formatted,
} from '@parlour/engine/internal/bingo';
import {
  announceTitle,
  nameNight,
  namePrize,
  nameReward,
  NIGHT_LIMITS,
  parseGamePlan,
  parseNightConfig,
  type GamePlan,
  type NightConfig,
} from '@parlour/engine/internal/night';
import { formatNumber, list, say, t } from '@parlour/messages';
import type { Question } from '../../../screen/dialogs.tsx';
import type { Row } from '../Choices.tsx';
import { describeOutlook } from '../deck-words.ts';
import { namePrices } from '../prices.ts';
import { compareCard } from '../words.ts';
import { asideOfReward, askReward, rowOfPrize } from './rule-rows.ts';
import type { Length } from './use-lengths.ts';

type Change = Partial<NightConfig>;

/** What the planner keeps folded away: books and prices, or the house rules of a game, from 0. */
export type Section = 'stock' | number;

export interface PlanRow extends Row {
  readonly change: () => unknown;
  readonly reward?: () => void;
  readonly rules?: () => void;
  readonly chooseDeck?: (() => unknown) | undefined;
  readonly addPrize?: (() => void) | undefined;
  readonly remove?: (() => void) | undefined;
  /** Moves a game one place earlier, by -1, or later, by 1. */
  readonly reorder?: ((by: number) => void) | undefined;
}

/** The ways to change a draft. Each ends on the planning screen, with the change made. */
export interface Editing {
  readonly draft: NightConfig;
  /** `rows` moves the chosen row down. */
  readonly apply: (change: Change, rows?: number) => void;
  readonly unfold: (section: Section, row?: number) => void;
  readonly pick: (
    game: Omit<BingoConfig, 'balls'> & Formatted,
    read: (chosen: BingoConfig) => Change,
  ) => void;
  readonly pickDeck: (game: GamePlan, read: (chosen: DeckGame) => Change) => Promise<void>;
  /** The question's `draft` says what it is about, so that no other finds its half-typed answer. */
  readonly ask: (question: Question, read: (answer: string) => Change) => void;
}

/** A night that is under way has keys of its own for its cards and their series. */
export function settingRows(
  { draft, apply, ask, unfold }: Editing,
  isUnderWay: boolean,
): PlanRow[] {
  const typed = (field: keyof NightConfig, value: string, question: Question): PlanRow => ({
    label: question.title,
    value,
    hint: question.hint,
    change: () =>
      ask({ ...question, draft: field }, (answer) => ({
        series: undefined,
        ...unwrap(parseNightConfig({ ...draft, games: undefined, [field]: answer || undefined })),
        games: draft.games,
      })),
  });
  const { title, cards, series, lastBall, books = 0, prices } = draft;
  const rows: PlanRow[] = [
    typed('title', say(nameNight(announceTitle(title))), {
      title: t('terminal.desk.plan.name'),
      question: t('terminal.desk.plan.name-question'),
      hint: t('terminal.desk.plan.name-hint'),
    }),
    typed('cards', cards > 0 ? formatNumber(cards) : t('terminal.desk.plan.cards-unknown'), {
      title: t('terminal.desk.plan.cards'),
      question: t('terminal.desk.plan.cards-question'),
      hint: t('terminal.desk.plan.cards-hint'),
    }),
    typed(
      'series',
      series === undefined ? t('terminal.desk.plan.series-new') : formatSeries(series),
      {
        title: t('terminal.desk.plan.series'),
        question: t('terminal.desk.plan.series-question'),
        hint: t('terminal.desk.plan.series-hint'),
        initial: series,
        keepsSpaces: true,
        preview: (code) =>
          compareCard({ ...draft.games[0]!, series: code, books, page: 1 }).map(say),
      },
    ),
    {
      label: t('terminal.desk.plan.last-ball'),
      value: lastBall
        ? t('terminal.desk.plan.last-ball-on')
        : t('terminal.desk.plan.last-ball-off'),
      hint: t('terminal.desk.plan.last-ball-hint'),
      change: () => apply({ lastBall: !lastBall }),
    },
  ];
  if (isUnderWay) return [rows[0]!, rows.at(-1)!];
  const stocked = [
    books > 0 && t('terminal.till.stock.count', { books }),
    prices && namePrices(prices),
  ];
  const stock = {
    label: t('terminal.till.stock.title'),
    value: say(list(stocked, ' · ')) || t('terminal.till.stock.unset'),
    hint: t('terminal.till.stock.hint'),
    change: () => unfold('stock'),
  };
  return [...rows, stock];
}

/** A row for each game and each prize. `first` is the number of the first game. */
export function gameRows(
  editing: Editing,
  { first, fewest, lengths }: { first: number; fewest: number; lengths: readonly Length[] },
): PlanRow[] {
  const { draft, apply, pick, unfold } = editing;
  const { games } = draft;
  const rows = games.flatMap((game, index): PlanRow[] => {
    const put = (plan: GamePlan): Change => ({ games: games.with(index, plan) });
    const { format, deck, prizes } = game;
    const add = (): void =>
      pick({ format, deck, pattern: 'full' }, (to) => put(withPrize(game, prizes.length, to)));
    const addPrize = prizes.length < NIGHT_LIMITS.prizes ? add : undefined;
    const reorder = (by: number): void => {
      const passed = games[index + by];
      if (passed)
        apply({ games: moveGame(games, index, index + by) }, by * (1 + passed.prizes.length));
    };
    const heading: PlanRow = {
      label: t('terminal.desk.plan.game', { game: first + index }),
      value: say(list([formatOf(game).name, ...nameRules(game)], ' · ')),
      aside: lengths[index]?.about,
      isHeading: true,
      // A deck's odds are worked out only for the row that is chosen.
      get hint() {
        if (deck) return hintOfDeck(draft, game);
        return `${t('terminal.desk.plan.game-hint', { add: 'a' })} ${t('terminal.deck.plan.hint', { deck: 'k' })}`;
      },
      change: () => pick({ format, deck }, (to) => put(replayed(game, to))),
      chooseDeck: () => chooseDeck(editing, index),
      rules: () => unfold(index),
      addPrize,
      reorder: games.length > 1 ? reorder : undefined,
      remove: games.length > fewest ? () => apply({ games: games.toSpliced(index, 1) }) : undefined,
    };
    return [
      heading,
      ...prizes.map((_, at) => ({
        ...prizeRow(editing, index, at, lengths[index]?.jackpots[at]),
        addPrize,
        chooseDeck: heading.chooseDeck,
      })),
    ];
  });
  if (first + games.length > NIGHT_LIMITS.games) return rows;
  const added = games.at(-1) ?? unwrap(parseGamePlan({}));
  const change = (): void => apply({ games: [...games, added] });
  return [
    ...rows,
    {
      label: t('terminal.desk.plan.add-game'),
      hint: t('terminal.desk.plan.add-game-hint'),
      change,
    },
  ];
}

export function chooseDeck({ draft: { games }, pickDeck }: Editing, index: number): Promise<void> {
  const game = games[index]!;
  return pickDeck(game, (to) => ({ games: games.with(index, inFormat(game, to)) }));
}

function hintOfDeck({ cards, books = 0 }: NightConfig, game: GamePlan): string {
  return say(list(describeOutlook(game, cards + books), ' ')) || say(formatOf(game).summary);
}

/** A game in the format that was picked, for its pattern or else its usual prizes. */
function replayed(game: GamePlan, to: BingoConfig): GamePlan {
  const isSameDeck = game.deck && to.format === game.format;
  const moved = isSameDeck ? game : inFormat(game, to.format);
  if (to.pattern !== undefined) return { ...moved, prizes: [{ pattern: to.pattern }] };
  const prizes = usualGame(moved).prizes.map((prize, at) => ({ ...moved.prizes[at], ...prize }));
  return { ...moved, prizes };
}

function prizeRow(editing: Editing, index: number, at: number, chance?: string): PlanRow {
  const { draft, apply, pick, unfold } = editing;
  const game = draft.games[index]!;
  const { format, deck, prizes } = game;
  const prize = prizes[at]!;
  const put = (plan: GamePlan): Change => ({ games: draft.games.with(index, plan) });
  const without = { ...game, prizes: prizes.toSpliced(at, 1) };
  return {
    label: `  ${say(namePrize(format, prize))}`,
    value: say(nameReward(prize) ?? ''),
    aside: prize.within ? undefined : asideOfReward(prize.reward, draft.prices?.currency),
    hint: chance ?? t('terminal.desk.plan.prize-hint', { rules: 'h' }),
    change: () =>
      pick({ format, deck, pattern: prize.pattern }, (to) => put(withPrize(game, at, to))),
    reward: () => askReward(editing, index, at, 'reward'),
    rules: () => unfold(index, rowOfPrize(game, at)),
    remove: prizes.length > 1 ? () => apply(put(without)) : undefined,
  };
}

/** A pattern of another format takes the whole game with it. */
function withPrize(game: GamePlan, at: number, to: BingoConfig): GamePlan {
  const prize = { ...game.prizes[at], pattern: to.pattern! };
  return to.format === game.format
    ? { ...game, prizes: game.prizes.toSpliced(at, 1, prize) }
    : { ...inFormat(game, to.format), prizes: [prize] };
}
