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
import type { ComponentProps, ReactElement } from 'react';
import { Ask } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { Picker } from '../../patterns/Picker.tsx';
import type { Row } from '../Rows.tsx';

type Asking = Pick<ComponentProps<typeof Ask>, 'initial' | 'keepsSpaces' | 'preview'>;

export interface PlanRow extends Row {
  readonly change: () => unknown;
  readonly reward?: () => void;
  readonly addPrize?: (() => void) | undefined;
  readonly remove?: (() => void) | undefined;
  /** Moves a game one place earlier, by -1, or later, by 1. */
  readonly reorder?: ((by: number) => void) | undefined;
}

export interface Editing {
  readonly draft: NightConfig;
  readonly navigation: Navigation;
  /** The planning screen with a change made, and the chosen row moved down by `rows`. */
  readonly changed: (change: Partial<NightConfig>, rows?: number) => ReactElement;
}

export function settingRows(editing: Editing): PlanRow[] {
  const { draft, navigation, changed } = editing;
  const typed = (field: keyof NightConfig, row: Row, question: string, more?: Asking): PlanRow => ({
    ...row,
    change: () =>
      ask(editing, { ...row, question, ...more }, (answer) => ({
        series: undefined,
        ...unwrap(parseNightConfig({ ...draft, [field]: answer || undefined })),
      })),
  });
  const { title, cards, series, lastBall } = draft;
  return [
    typed(
      'title',
      { label: 'Title', value: title, hint: 'It heads the projector and the cards.' },
      'What is the night called?',
    ),
    typed(
      'cards',
      {
        label: 'Cards',
        value: cards > 0 ? formatNumber(cards) : 'how many? (optional)',
        hint: 'With their number, you see how long each game will run and how many cards are one away.',
      },
      'How many cards will there be?',
    ),
    typed(
      'series',
      {
        label: 'Series code',
        value: series === undefined ? 'a new one' : formatSeries(series),
        hint: 'For cards that Parlour has printed already, give the code that is on them.',
      },
      'Which series code is on your cards?',
      {
        initial: series,
        keepsSpaces: true,
        preview: (code) => compareSeries(draft.games[0]!.format, code),
      },
    ),
    {
      label: 'Last ball',
      value: lastBall ? 'a claim must include it' : 'a late claim counts',
      hint: 'Some halls pay only a claim that is made before the next ball.',
      change: () => navigation.replace(changed({ lastBall: !lastBall })),
    },
  ];
}

/** A row for each game and each prize. `first` is the number of the first game. */
export function gameRows(
  editing: Editing,
  { first, fewest, lengths }: { first: number; fewest: number; lengths: readonly string[] },
): PlanRow[] {
  const { draft, navigation, changed } = editing;
  const { games } = draft;
  const rows = games.flatMap((game, index): PlanRow[] => {
    const put = (plan: GamePlan): Partial<NightConfig> => ({ games: games.with(index, plan) });
    const { format, prizes } = game;
    const addPrize =
      prizes.length < NIGHT_LIMITS.prizes
        ? () =>
            pick(editing, { format, pattern: 'full' }, (to) =>
              put(withPrize(game, prizes.length, to)),
            )
        : undefined;
    const reorder = (by: number): void => {
      const passed = games[index + by];
      if (!passed) return;
      const moved = { games: moveGame(games, index, index + by) };
      navigation.replace(changed(moved, by * (1 + passed.prizes.length)));
    };
    const heading: PlanRow = {
      label: `Game ${first + index}`,
      value: FORMATS[format].title,
      aside: lengths[index],
      isHeading: true,
      hint: 'Enter chooses the format, with its usual prizes or one pattern. a adds a prize, and ← and → play the game earlier or later.',
      change: () =>
        pick(editing, { format }, (to) =>
          put(to.pattern === undefined ? inFormat(game, to.format) : unwrap(parseGamePlan(to))),
        ),
      addPrize,
      reorder: games.length > 1 ? reorder : undefined,
      remove:
        games.length > fewest
          ? () => navigation.replace(changed({ games: games.toSpliced(index, 1) }))
          : undefined,
    };
    return [heading, ...prizes.map((_, at) => ({ ...prizeRow(editing, game, at, put), addPrize }))];
  });
  if (first + games.length > NIGHT_LIMITS.games) return rows;
  const added = games.at(-1) ?? unwrap(parseGamePlan({}));
  const change = (): void => navigation.replace(changed({ games: [...games, added] }));
  return [...rows, { label: 'Add a game', hint: 'It starts as a copy of the last.', change }];
}

function prizeRow(
  editing: Editing,
  game: GamePlan,
  at: number,
  put: (plan: GamePlan) => Partial<NightConfig>,
): PlanRow {
  const { format, prizes } = game;
  const { pattern, reward } = prizes[at]!;
  const { title } = prizesOf({ format, pattern })[0]!;
  const without = { format, prizes: prizes.toSpliced(at, 1) };
  return {
    label: `  ${title}`,
    value: reward,
    hint: 'Enter chooses the pattern. Prizes are played for in turn, under one draw.',
    change: () => pick(editing, { format, pattern }, (to) => put(withPrize(game, at, to))),
    reward: () =>
      ask(
        editing,
        { label: title, question: 'What does the winner get?', initial: reward },
        (text) =>
          put(
            unwrap(parseGamePlan({ format, prizes: prizes.with(at, { pattern, reward: text }) })),
          ),
      ),
    remove:
      prizes.length > 1
        ? () => editing.navigation.replace(editing.changed(put(without)))
        : undefined,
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

function pick(
  { navigation, changed }: Editing,
  game: Omit<BingoConfig, 'balls'>,
  apply: (chosen: BingoConfig) => Partial<NightConfig>,
): void {
  navigation.open(
    <Picker
      game={game}
      needsPattern={game.pattern !== undefined}
      open={(chosen) => changed(apply(chosen))}
    />,
  );
}

function ask(
  { navigation, changed }: Editing,
  { label, hint, ...question }: Row & Asking & { question: string },
  apply: (answer: string) => Partial<NightConfig>,
): void {
  const submit = (answer: string): void => navigation.replaceOpener(changed(apply(answer)));
  navigation.open(<Ask title={label} {...question} hint={hint} submit={submit} />);
}
