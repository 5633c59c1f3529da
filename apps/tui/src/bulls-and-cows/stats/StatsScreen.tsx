import { ASSISTED_NOTE, nameVariant, type Stats } from '@parlour/engine/internal/bulls-and-cows';
import { formatCommand } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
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

const TABS = ['guesses', 'skill', 'recent'] as const;
const TAB_LABELS = {
  guesses: phrase('terminal.stats.tab.guesses'),
  skill: phrase('terminal.stats.tab.skill'),
  recent: phrase('terminal.stats.tab.recent'),
};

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
  phrase('terminal.stats.help.guesses'),
  phrase('terminal.stats.help.skill'),
  ASSISTED_NOTE,
  phrase('terminal.stats.help.transfer', {
    exporting: formatCommand({ path: ['bulls', 'stats'], options: { export: true } }),
    importing: formatCommand({ path: ['bulls', 'stats'], options: { import: true } }),
  }),
];

export async function openStats(): Promise<ReactElement> {
  const stats = await loadStats();
  if (!stats.ok) return <Message lines={[say(stats.problem)]} />;
  if (recentGames(stats.value).length > 0)
    return <StatsScreen stats={stats.value} tab={tabsOf(stats.value)[0]!} kind={0} selected={0} />;
  return <Message lines={isBlank(stats.value) ? [say(NO_GAMES)] : describeTotals(stats.value)} />;
}

/** Only rounds have guesses to chart. */
function tabsOf({ played }: Stats): readonly Props['tab'][] {
  return played > 0 ? TABS : ['recent'];
}

function Message({ lines }: { lines: readonly string[] }): ReactElement {
  return (
    <Screen title={t('screen.stats.title')} help={HELP.map(say)} bindings={[]}>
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
  const { length } = { guesses: variant?.distribution, skill: variant?.periods, recent }[tab] ?? [];
  const move = (key: string): void => show({ selected: stepped(selected, key, length) });
  const game = tab === 'recent' && recent[selected]!;
  const page =
    game &&
    (isDuel(game)
      ? {
          does: t('terminal.duel.key.watch-again'),
          screen: openReplay(game.record.config, game.view),
        }
      : game.view.clues.length > 0 && {
          does: t('terminal.duel.key.review'),
          screen: openReview(game.view, openBulls),
        });
  // The histogram has no selection, and scrolls only in a short window.
  const isShort = useSpace().rows < length + OTHER_ROWS;
  return (
    <Screen
      title={t('screen.stats.title')}
      status={game ? t('terminal.stats.all-games') : variant && say(nameVariant(variant.config))}
      help={HELP.map(say)}
      bindings={[
        tabsOf(stats).length > 1 && {
          keys: ['left', 'right', 'tab'],
          does: t('terminal.stats.key.view'),
          run: turn,
        },
        length > 1 &&
          (tab !== 'guesses' || isShort) && {
            keys: ['up', 'down'],
            does: tab === 'guesses' ? t('terminal.key.scroll') : t('terminal.key.choose'),
            run: move,
          },
        page && { keys: ['enter', 'r'], does: page.does, run: () => navigation.open(page.screen) },
        !game &&
          variants.length > 1 && {
            keys: ['m'],
            does: t('terminal.stats.key.next-mode'),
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
            <Tab key={name} name={name} label={say(TAB_LABELS[name])} chosen={tab} />
          ))}
        </Text>
      </Box>
      {tab === 'guesses' && <Histogram {...chart} />}
      {tab === 'skill' && <Skill {...chart} />}
      {tab === 'recent' && <Recent stats={stats} rows={rows} selected={selected} />}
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
