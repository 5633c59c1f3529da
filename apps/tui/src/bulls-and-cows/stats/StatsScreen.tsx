import { ASSISTED_NOTE, type Round, type Stats } from '@parlour/engine/internal/bulls-and-cows';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useHeight, useSpace } from '../../screen/space.tsx';
import { Paragraphs, Prose, Tab } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { cycled, stepped, windowOf } from '../../screen/window.ts';
import { openBulls } from '../BullsScreen.tsx';
import { openReview } from '../review/ReviewScreen.tsx';
import { Histogram, Skill } from './Charts.tsx';
import { loadStats } from './read.ts';
import { describeRound, describeTotals, isBlank, NO_GAMES } from './words.ts';

const TITLE = 'Statistics';
const TABS = ['Guesses', 'Skill', 'Recent'] as const;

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
  if (stats.value.played > 0)
    return <StatsScreen stats={stats.value} tab="Guesses" kind={0} selected={0} />;
  return <Message lines={isBlank(stats.value) ? [NO_GAMES] : describeTotals(stats.value)} />;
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
  const { variants, recent } = stats;
  const variant = variants[kind]!;
  const show = (change: Partial<Props>): void =>
    navigation.replace(<StatsScreen {...props} selected={0} {...change} />);
  const turn = (key: string): void =>
    show({ tab: TABS[cycled(TABS.indexOf(tab), key, TABS.length)]! });
  const { length } = { Guesses: variant.distribution, Skill: variant.periods, Recent: recent }[tab];
  const move = (key: string): void => show({ selected: stepped(selected, key, length) });
  const round = tab === 'Recent' && recent[selected]!;
  return (
    <Screen
      title={TITLE}
      status={round ? 'all rounds' : variant.name}
      help={HELP}
      bindings={[
        { keys: ['left', 'right', 'tab'], does: 'view', run: turn },
        length > 1 && {
          keys: ['up', 'down'],
          run: move,
          does: tab === 'Guesses' ? 'scroll' : 'choose',
        },
        round &&
          round.view.clues.length > 0 && {
            keys: ['enter', 'r'],
            does: 'review',
            run: () => navigation.open(openReview(round.view, openBulls)),
          },
        !round &&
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
          {TABS.map((name) => (
            <Tab key={name} name={name} chosen={tab} />
          ))}
        </Text>
      </Box>
      {tab === 'Guesses' && <Histogram {...chart} />}
      {tab === 'Skill' && <Skill {...chart} />}
      {tab === 'Recent' && <Recent rounds={stats.recent} rows={rows} selected={selected} />}
    </Box>
  );
}

function Recent(props: { rounds: readonly Round[]; rows: number; selected: number }): ReactElement {
  const { rounds, rows, selected } = props;
  const lines = rounds.map(describeRound);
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
