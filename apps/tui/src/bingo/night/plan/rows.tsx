import { inFormat, moveGame } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import {
  compareSeries,
  FORMATS,
  formatSeries,
  prizesOf,
  type BingoConfig,
} from '@parlour/engine/internal/bingo';
import {
  NIGHT_LIMITS,
  parseGamePlan,
  parseNightConfig,
  type GamePlan,
  type NightConfig,
} from '@parlour/engine/internal/night';
import { formatNumber } from '@parlour/engine/internal/shared';
import type { Question } from '../../../screen/dialogs.tsx';
import type { Row } from '../Choices.tsx';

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
  readonly ask: (question: Question, read: (answer: string) => Change) => void;
}

/** A night that is under way has keys of its own for its cards and their series. */
export function settingRows({ draft, apply, ask }: Editing, isUnderWay: boolean): PlanRow[] {
  const typed = (field: keyof NightConfig, value: string, question: Question): PlanRow => ({
    label: question.title,
    value,
    hint: question.hint,
    change: () =>
      ask(question, (answer) => ({
        series: undefined,
        ...unwrap(parseNightConfig({ ...draft, games: undefined, [field]: answer || undefined })),
        games: draft.games,
      })),
  });
  const { title, cards, series, lastBall } = draft;
  const rows: PlanRow[] = [
    typed('title', title, {
      title: 'Title',
      question: 'What is the night called?',
      hint: 'It heads the projector and the cards.',
    }),
    typed('cards', cards > 0 ? formatNumber(cards) : 'how many? (optional)', {
      title: 'Cards',
      question: 'How many cards will there be?',
      hint: 'With their number, you see how long each game will run and how many cards are one away.',
    }),
    typed('series', series === undefined ? 'a new one' : formatSeries(series), {
      title: 'Series code',
      question: 'Which series code is on your cards?',
      hint: 'For cards that Parlour has printed already, give the code that is on them.',
      initial: series,
      keepsSpaces: true,
      preview: (code) => compareSeries(draft.games[0]!.format, code),
    }),
    {
      label: 'Last ball',
      value: lastBall ? 'a claim must include it' : 'a late claim counts',
      hint: 'Some halls pay only a claim that is made before the next ball. A game that has begun keeps its rule.',
      change: () => apply({ lastBall: !lastBall }),
    },
  ];
  return isUnderWay ? [rows[0]!, rows.at(-1)!] : rows;
}

/** A row for each game and each prize. `first` is the number of the first game. */
export function gameRows(
  editing: Editing,
  { first, fewest, lengths }: { first: number; fewest: number; lengths: readonly string[] },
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
      label: `Game ${first + index}`,
      value: FORMATS[format].title,
      aside: lengths[index],
      isHeading: true,
      hint: 'Enter chooses the format, with its usual prizes or one pattern. a adds a prize, and ← and → play the game earlier or later.',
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
  return [...rows, { label: 'Add a game', hint: 'It starts as a copy of the last.', change }];
}

function prizeRow(
  { apply, pick, ask }: Editing,
  game: GamePlan,
  at: number,
  put: (plan: GamePlan) => Change,
): PlanRow {
  const { format, prizes } = game;
  const { pattern, reward } = prizes[at]!;
  const { title } = prizesOf({ format, pattern })[0]!;
  const rewarded = (text: string): Change =>
    put(unwrap(parseGamePlan({ format, prizes: prizes.with(at, { pattern, reward: text }) })));
  const without = { format, prizes: prizes.toSpliced(at, 1) };
  return {
    label: `  ${title}`,
    value: reward,
    hint: 'Enter chooses the pattern. Prizes are played for in turn, under one draw.',
    change: () => pick({ format, pattern }, (to) => put(withPrize(game, at, to))),
    reward: () => ask({ title, question: 'What does the winner get?', initial: reward }, rewarded),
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
