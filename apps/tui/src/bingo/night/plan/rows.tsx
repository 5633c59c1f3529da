import { inFormat, moveGame, nameRules } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { formatOf, formatSeries, type BingoConfig } from '@parlour/engine/internal/bingo';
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
  readonly pick: (game: Omit<BingoConfig, 'balls'>, read: (chosen: BingoConfig) => Change) => void;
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
          compareCard({ format: draft.games[0]!.format, series: code, books, page: 1 }).map(say),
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
    const { format, prizes } = game;
    const add = (): void =>
      pick({ format, pattern: 'full' }, (to) => put(withPrize(game, prizes.length, to)));
    const addPrize = prizes.length < NIGHT_LIMITS.prizes ? add : undefined;
    const reorder = (by: number): void => {
      const passed = games[index + by];
      if (passed)
        apply({ games: moveGame(games, index, index + by) }, by * (1 + passed.prizes.length));
    };
    const heading: PlanRow = {
      label: t('terminal.desk.plan.game', { game: first + index }),
      value: say(list([formatOf(format).name, ...nameRules(game)], ' · ')),
      aside: lengths[index]?.about,
      isHeading: true,
      hint: t('terminal.desk.plan.game-hint', { add: 'a' }),
      change: () =>
        pick({ format }, (to) =>
          put({
            ...inFormat(game, to.format),
            ...(to.pattern !== undefined && { prizes: unwrap(parseGamePlan(to)).prizes }),
          }),
        ),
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

function prizeRow(editing: Editing, index: number, at: number, chance?: string): PlanRow {
  const { draft, apply, pick, unfold } = editing;
  const game = draft.games[index]!;
  const { format, prizes } = game;
  const prize = prizes[at]!;
  const put = (plan: GamePlan): Change => ({ games: draft.games.with(index, plan) });
  const without = { ...game, prizes: prizes.toSpliced(at, 1) };
  return {
    label: `  ${say(namePrize(format, prize))}`,
    value: say(nameReward(prize) ?? ''),
    aside: prize.within ? undefined : asideOfReward(prize.reward, draft.prices?.currency),
    hint: chance ?? t('terminal.desk.plan.prize-hint', { rules: 'h' }),
    change: () => pick({ format, pattern: prize.pattern }, (to) => put(withPrize(game, at, to))),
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
