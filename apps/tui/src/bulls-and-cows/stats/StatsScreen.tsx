import { ASSISTED_NOTE, type Stats } from '@parlour/engine/internal/bulls-and-cows';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useHeight, useSpace } from '../../screen/space.tsx';
import { Paragraphs, Prose, Tab } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { cycled, stepped, windowOf } from '../../screen/window.ts';
import { openBulls } from '../BullsScreen.tsx';
import { openReplay } from '../duel/ReplayScreen.tsx';
import { openReview } from '../review/ReviewScreen.tsx';
import { Histogram, Skill } from './Charts.tsx';
import { loadStats } from './read.ts';
import { describeGame, describeTotals, isBlank, isDuel, NO_GAMES, recentGames } from './words.ts';

const TITLE = 'Statistics';
const TABS = ['Guesses', 'Skill', 'Recent'] as const;

/** The most rows that the frame, the totals, the tabs and the histogram's words take. */
const OTHER_ROWS = 15;

/** What is selected is in the props, so that it is still there after a review. */
interface Props {
  readonly stats: Stats;
  readonly tab: (typeof TABS)[number];
  readonly kind: number;
  readonly selected: number;
}

const HELP = [
  'Guesses sets your wins beside those of perfect play, for each kind of round that you have played.',
  'Skill shows what your choices cost against perfect play, with luck left out. Each row grades up to ten of its wins.',
  ASSISTED_NOTE,
  'To move your games to the browser or another machine:\nparlour bulls stats --export FILE\nparlour bulls stats --import FILE',
];

export async function openStats(): Promise<ReactElement> {
  const stats = await loadStats();
  if (!stats.ok) return <Message lines={[stats.problem.message]} />;
  if (recentGames(stats.value).length > 0)
    return <StatsScreen stats={stats.value} tab={tabsOf(stats.value)[0]!} kind={0} selected={0} />;
  return <Message lines={isBlank(stats.value) ? [NO_GAMES] : describeTotals(stats.value)} />;
}

/** Only rounds have guesses to chart. */
function tabsOf({ played }: Stats): readonly Props['tab'][] {
  return played > 0 ? TABS : ['Recent'];
}

function Message({ lines }: { lines: readonly string[] }): ReactElement {
  return (
    <Screen title={TITLE} help={HELP} bindings={[]}>
      <Box padding={1}>
        <Paragraphs>{lines}</Paragraphs>
      </Box>
    </Screen>
  );
}

function StatsScreen(props: Props): ReactElement {
  const navigation = useNavigation();
  const { stats, tab, kind, selected } = props;
  const { variants } = stats;
  const recent = recentGames(stats);
  const variant = variants[kind];
  const show = (change: Partial<Props>): void =>
    navigation.replace(<StatsScreen {...props} selected={0} {...change} />);
  const turn = (key: string): void =>
    show({ tab: TABS[cycled(TABS.indexOf(tab), key, TABS.length)]! });
  const { length } =
    { Guesses: variant?.distribution, Skill: variant?.periods, Recent: recent }[tab] ?? [];
  const move = (key: string): void => show({ selected: stepped(selected, key, length) });
  const game = tab === 'Recent' && recent[selected]!;
  const page =
    game &&
    (isDuel(game)
      ? { does: 'watch again', screen: openReplay(game.record.config, game.view) }
      : game.view.clues.length > 0 && { does: 'review', screen: openReview(game.view, openBulls) });
  // The histogram has no selection, and scrolls only in a short window.
  const isShort = useSpace().rows < length + OTHER_ROWS;
  return (
    <Screen
      title={TITLE}
      status={game ? 'all games' : variant?.name}
      help={HELP}
      bindings={[
        tabsOf(stats).length > 1 && { keys: ['left', 'right', 'tab'], does: 'view', run: turn },
        length > 1 &&
          (tab !== 'Guesses' || isShort) && {
            keys: ['up', 'down'],
            does: tab === 'Guesses' ? 'scroll' : 'choose',
            run: move,
          },
        page && { keys: ['enter', 'r'], does: page.does, run: () => navigation.open(page.screen) },
        !game &&
          variants.length > 1 && {
            keys: ['m'],
            does: 'next mode',
            run: () => show({ kind: (kind + 1) % variants.length }),
          },
      ]}
    >
      <Body {...props} />
    </Screen>
  );
}

function Body({ stats, tab, kind, selected }: Props): ReactElement {
  const { columns, rows: room } = useSpace();
  const [top, topRows] = useHeight(0);
  const width = Math.min(columns - 2, 76);
  const rows = room - topRows;
  const chart = { variant: stats.variants[kind]!, width, rows, selected };
  return (
    <Box width={width} flexDirection="column">
      <Box ref={top} flexDirection="column" gap={1} paddingBottom={1} flexShrink={0}>
        <Prose>{describeTotals(stats).join('\n')}</Prose>
        <Text>
          {tabsOf(stats).map((name) => (
            <Tab key={name} name={name} chosen={tab} />
          ))}
        </Text>
      </Box>
      {tab === 'Guesses' && <Histogram {...chart} />}
      {tab === 'Skill' && <Skill {...chart} />}
      {tab === 'Recent' && <Recent stats={stats} rows={rows} selected={selected} />}
    </Box>
  );
}

function Recent(props: { stats: Stats; rows: number; selected: number }): ReactElement {
  const { stats, rows, selected } = props;
  const lines = recentGames(stats).map(describeGame);
  const kindWidth = Math.max(...lines.map(([, kind]) => kind.length));
  return (
    <Box flexDirection="column">
      {windowOf(lines, selected, rows).map(([[date, kind, outcome], index]) => (
        <Text key={index} bold={index === selected} wrap="truncate">
          <Text color={index === selected ? COLOUR.accent : COLOUR.muted}>
            {`${index === selected ? '▸' : ' '} ${date}`}
          </Text>
          {`  ${kind.padEnd(kindWidth)}  ${outcome}`}
        </Text>
      ))}
    </Box>
  );
}
