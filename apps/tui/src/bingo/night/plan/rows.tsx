import { inFormat, moveGame } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import {
  compareSeries,
  FORMATS,
  formatSeries,
  type BingoConfig,
} from '@parlour/engine/internal/bingo';
import {
  announceTitle,
  nameNight,
  namePrize,
  NIGHT_LIMITS,
  parseGamePlan,
  parseNightConfig,
  type GamePlan,
  type NightConfig,
} from '@parlour/engine/internal/night';
import { formatNumber, say, t } from '@parlour/messages';
import type { Question } from '../../../screen/dialogs.tsx';
import type { Row } from '../Choices.tsx';
import type { Length } from './use-lengths.ts';

type Change = Partial<NightConfig>;

export interface PlanRow extends Row {
  readonly change: () => unknown;
  readonly reward?: () => void;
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
  readonly pick: (game: Omit<BingoConfig, 'balls'>, read: (chosen: BingoConfig) => Change) => void;
  /** The question's `draft` says what it is about, so that no other finds its half-typed answer. */
  readonly ask: (question: Question, read: (answer: string) => Change) => void;
}

/** A night that is under way has keys of its own for its cards and their series. */
export function settingRows({ draft, apply, ask }: Editing, isUnderWay: boolean): PlanRow[] {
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
  const { title, cards, series, lastBall } = draft;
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
        preview: (code) => compareSeries(draft.games[0]!.format, code).map(say),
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
  return isUnderWay ? [rows[0]!, rows.at(-1)!] : rows;
}

/** A row for each game and each prize. `first` is the number of the first game. */
export function gameRows(
  editing: Editing,
  { first, fewest, lengths }: { first: number; fewest: number; lengths: readonly Length[] },
): PlanRow[] {
  const { draft, apply, pick } = editing;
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
      value: say(FORMATS[format].name),
      aside: lengths[index]?.about,
      isHeading: true,
      hint: t('terminal.desk.plan.game-hint', { add: 'a' }),
      change: () =>
        pick({ format }, (to) =>
          put(to.pattern === undefined ? inFormat(game, to.format) : unwrap(parseGamePlan(to))),
        ),
      addPrize,
      reorder: games.length > 1 ? reorder : undefined,
      remove: games.length > fewest ? () => apply({ games: games.toSpliced(index, 1) }) : undefined,
    };
    return [heading, ...prizes.map((_, at) => ({ ...prizeRow(editing, game, at, put), addPrize }))];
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

function prizeRow(
  { apply, pick, ask }: Editing,
  game: GamePlan,
  at: number,
  put: (plan: GamePlan) => Change,
): PlanRow {
  const { format, prizes } = game;
  const { pattern, reward } = prizes[at]!;
  const title = say(namePrize(format, { pattern }));
  const rewarded = (text: string): Change =>
    put(unwrap(parseGamePlan({ format, prizes: prizes.with(at, { pattern, reward: text }) })));
  const without = { format, prizes: prizes.toSpliced(at, 1) };
  return {
    label: `  ${title}`,
    value: reward,
    hint: t('terminal.desk.plan.prize-hint'),
    change: () => pick({ format, pattern }, (to) => put(withPrize(game, at, to))),
    reward: () =>
      ask(
        {
          title,
          question: t('terminal.desk.plan.reward-question'),
          initial: reward,
          draft: pattern,
        },
        rewarded,
      ),
    remove: prizes.length > 1 ? () => apply(put(without)) : undefined,
  };
}

/** A pattern of another format takes the whole game with it. */
function withPrize({ format, prizes }: GamePlan, at: number, to: BingoConfig): GamePlan {
  const prize = { ...prizes[at], pattern: to.pattern! };
  return {
    format: to.format,
    prizes: to.format === format ? prizes.toSpliced(at, 1, prize) : [prize],
  };
}
