import {
  weekday,
  WEEKDAYS,
  type Day,
  type Diary,
  type DiaryDay,
} from '@parlour/engine/internal/bulls-and-cows';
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

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };
const CELL_WIDTH = 7;
const MONTH_WIDTH = 4;

/** Rows kept for the streak, the weekdays, the selected day, and the gaps. */
const OTHER_ROWS = 7;

const HELP = [
  'Everyone gets the same secret on the same date, by their own calendar, and one try at it.',
  '✓ marks a solved puzzle with its guesses, ✗ one given up, and … one unfinished.',
  'A streak counts the days in a row whose puzzle you began on that day and solved. Past puzzles can be played, but do not mend a streak.',
  'Before your first guess at a puzzle, m switches hard mode.',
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
      title="Daily puzzle"
      status="Past days"
      help={HELP}
      bindings={[
        { keys: Object.keys(STEPS), does: 'choose', run: move },
        { keys: ['enter'], does: 'open', run: play },
      ]}
    >
      <Box width={MONTH_WIDTH + 7 * CELL_WIDTH} flexDirection="column" gap={1} paddingTop={1}>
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
  const rows = (useSpace().rows - OTHER_ROWS) >> 1;
  return (
    <Box flexDirection="column" gap={1}>
      <Text color={COLOUR.muted}>
        {' '.repeat(MONTH_WIDTH) + WEEKDAYS.map((name) => ` ${name}`.padEnd(CELL_WIDTH)).join('')}
      </Text>
      {windowOf(weeks, Math.floor((selected + blanks) / 7), rows).map(([week, index], row) => {
        const named = week.find((day) => day?.date.endsWith('-01')) ?? (row === 0 && week[0]);
        const month = named ? MONTHS[Number(named.date.slice(5, 7)) - 1]! : '';
        return (
          <Text key={index}>
            <Text color={COLOUR.muted}>{month.padEnd(MONTH_WIDTH)}</Text>
            {week.map((day, place) => (
              <Cell key={place} day={day} isSelected={day === days[selected]} />
            ))}
          </Text>
        );
      })}
    </Box>
  );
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
