import {
  weekday,
  WEEKDAYS,
  type Day,
  type Diary,
  type DiaryDay,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatDate, phrase, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useSpace } from '../../screen/space.tsx';
import { Chip, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { windowOf } from '../../screen/window.ts';
import { describeEntry, describeStreak } from './days.ts';

interface Props {
  readonly diary: Diary;
  readonly from: Day;
  readonly open: (day: Day) => Promise<ReactElement>;
}

const STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };
const CELL_WIDTH = 7;

/** Rows kept for the streak, the weekdays, the selected day, and the gaps. */
const OTHER_ROWS = 7;

const HELP = [
  phrase('terminal.daily.help.same-secret'),
  phrase('terminal.daily.help.marks'),
  phrase('terminal.daily.help.streak'),
  phrase('terminal.daily.help.hard', { key: 'm' }),
];

/** Every puzzle so far, by week. The chosen one takes the place of the screen before. */
export function Calendar({ diary, from, open }: Props): ReactElement {
  const navigation = useNavigation();
  const { days, streak } = diary;
  const opened = days.findIndex(({ date }) => date === from);
  const [selected, setSelected] = useState(Math.max(0, opened));
  const move = (key: string): void =>
    setSelected(Math.max(0, Math.min(days.length - 1, selected + STEPS[key]!)));
  const play = async (): Promise<void> =>
    navigation.replaceOpener(await open(days[selected]!.date));
  return (
    <Screen
      title={t('terminal.daily.title')}
      status={t('terminal.daily.past-days')}
      help={HELP.map(say)}
      bindings={[
        { keys: Object.keys(STEPS), does: t('terminal.key.choose'), run: move },
        { keys: ['enter'], does: t('terminal.daily.key.open'), run: play },
      ]}
    >
      <Box width={monthWidth(days) + 7 * CELL_WIDTH} flexDirection="column" gap={1} paddingTop={1}>
        <Text bold>{describeStreak(streak)}</Text>
        <Weeks days={days} selected={selected} />
        <Prose>{describeEntry(days[selected]!)}</Prose>
      </Box>
    </Screen>
  );
}

function Weeks({ days, selected }: { days: readonly DiaryDay[]; selected: number }): ReactElement {
  const blanks = weekday(days[0]!.date);
  const weeks = Array.from({ length: Math.ceil((blanks + days.length) / 7) }, (_, week) =>
    WEEKDAYS.map((_, day) => days[7 * week + day - blanks]),
  );
  const margin = monthWidth(days);
  const names = WEEKDAYS.map((time) => formatDate(time, { weekday: 'short', timeZone: 'UTC' }));
  const rows = (useSpace().rows - OTHER_ROWS) >> 1;
  return (
    <Box flexDirection="column" gap={1}>
      <Text color={COLOUR.muted}>
        {' '.repeat(margin) + names.map((name) => ` ${name}`.padEnd(CELL_WIDTH)).join('')}
      </Text>
      {windowOf(weeks, Math.floor((selected + blanks) / 7), rows).map(([week, index], row) => {
        const named = week.find(opensMonth) ?? (row === 0 && week[0]);
        const month = named ? nameMonth(named) : '';
        return (
          <Text key={index}>
            <Text color={COLOUR.muted}>{month.padEnd(margin)}</Text>
            {week.map((day, place) => (
              <Cell key={place} day={day} isSelected={day === days[selected]} />
            ))}
          </Text>
        );
      })}
    </Box>
  );
}

function opensMonth(day: DiaryDay | undefined): boolean {
  return day?.date.endsWith('-01') ?? false;
}

function nameMonth({ date }: DiaryDay): string {
  return formatDate(new Date(date), { month: 'short', timeZone: 'UTC' });
}

/** The columns of the longest month's name, with a gap after it. */
function monthWidth(days: readonly DiaryDay[]): number {
  return Math.max(...days.filter(opensMonth).map((day) => nameMonth(day).length)) + 1;
}

function Cell({ day, isSelected }: { day?: DiaryDay; isSelected: boolean }): ReactElement {
  if (!day) return <Text>{' '.repeat(CELL_WIDTH)}</Text>;
  const [mark, colour] = {
    unplayed: ['', undefined],
    playing: ['…', COLOUR.gold],
    won: [`✓${day.guesses > 9 ? '+' : day.guesses}`, COLOUR.good],
    'given-up': ['✗', COLOUR.bad],
  }[day.status];
  const text = `${day.date.slice(8).replace(/^0/, ' ')} ${mark}`.padEnd(CELL_WIDTH - 2);
  if (isSelected) return <Chip colour={COLOUR.accent}>{text}</Chip>;
  return <Text color={colour}>{` ${text} `}</Text>;
}
