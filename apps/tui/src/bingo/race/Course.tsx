import { describeAnswer, type Race } from '@parlour/client/internal/bingo';
import { ballName, BEATS_PER_BALL, formatOf, nameRunner } from '@parlour/engine/internal/bingo';
import type { RaceView, Runner } from '@parlour/engine/internal/bingo';
import { shorten, widthOf } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Caption, Chip, ProgressBar } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Ball, ballColour } from '../balls.tsx';
import { Faces, Plaque } from '../faces.tsx';
import { nameCall } from './words.ts';

export const COURSE_ROWS = { large: 5, small: 2 };

/** The longest call that the small course has room for. */
export const SHORT_CALL = 24;

const BALL_COLUMNS = 13;
const LANES = 3;
const TIMER_COLUMNS = 2 * BEATS_PER_BALL;

interface Props {
  readonly race: Race;
  readonly columns: number;
}

/** The call in large type, beside the ones before it and how near everyone is. */
export function LargeCourse({ race, columns }: Props): ReactElement {
  const { view, record } = race;
  const format = formatOf(view);
  const width = format.deck ? Math.floor(0.48 * columns) : BALL_COLUMNS;
  const beside = columns - width - 2;
  return (
    <Box width={columns} height={COURSE_ROWS.large} gap={2} flexShrink={0}>
      {view.asking ? (
        <Plaque
          text={nameCall(record.config, view)}
          colour={COLOUR.slate}
          columns={width}
          rows={COURSE_ROWS.large}
        />
      ) : (
        <Ball format={format} ball={view.called.at(-1)} columns={width} />
      )}
      <Box flexDirection="column" width={beside}>
        <Count view={view} />
        <Earlier view={view} columns={beside} />
        {view.runners.length > LANES ? (
          <Runners view={view} />
        ) : (
          <Lanes view={view} columns={beside} />
        )}
      </Box>
    </Box>
  );
}

/** The same in two lines, which leave the rest to the cards. */
export function SmallCourse({ race: { view, record }, columns }: Props): ReactElement {
  const call = shorten(nameCall(record.config, view) || '?', SHORT_CALL).padStart(4);
  const ball = view.asking ? undefined : view.called.at(-1);
  const rest = columns - widthOf(`${call}${countOf(view)}`) - TIMER_COLUMNS - 8;
  return (
    <Box width={columns} height={COURSE_ROWS.small} flexDirection="column" flexShrink={0}>
      <Box gap={2}>
        <Chip colour={ball ? ballColour(formatOf(view), ball) : COLOUR.slate}>{call}</Chip>
        <Count view={view} />
        <Earlier view={view} columns={rest} />
      </Box>
      <Runners view={view} />
    </Box>
  );
}

function countOf({ calls }: RaceView): string {
  return calls > 0 ? t('screen.race.call', { call: calls }) : t('terminal.race.eyes-down');
}

function Count({ view }: { view: RaceView }): ReactElement {
  return (
    <Box gap={1} flexShrink={0}>
      <Text bold>{countOf(view)}</Text>
      {view.calls > 0 && view.pace !== 'manual' && (
        <ProgressBar done={view.beatsLeft / BEATS_PER_BALL} width={TIMER_COLUMNS} />
      )}
    </Box>
  );
}

/** The calls before this one, latest first, for whoever has fallen behind. */
function Earlier({ view, columns }: { view: RaceView; columns: number }): ReactElement {
  const format = formatOf(view);
  const balls = view.called.slice(0, view.asking ? undefined : -1).reverse();
  if (view.asking && view.answered) {
    return <Text color={COLOUR.good}>{shorten(describeAnswer(view), columns)}</Text>;
  }
  if (format.deck)
    return <Faces faces={balls.map((ball) => ballName(format, ball))} columns={columns} rows={1} />;
  return (
    <Box height={1} gap={1}>
      {balls.slice(0, Math.floor(columns / 3)).map((ball) => (
        <Text key={ball} color={ballColour(format, ball)}>
          {String(ball).padStart(2)}
        </Text>
      ))}
    </Box>
  );
}

function colourOf({ name, toGo }: Runner): string | undefined {
  if (name === 'player') return COLOUR.good;
  return toGo <= 1 ? COLOUR.bad : undefined;
}

function Runners({ view: { runners } }: { view: RaceView }): ReactElement {
  return (
    <Box flexWrap="wrap" columnGap={2}>
      {runners.map((runner) => (
        <Text key={runner.name} color={colourOf(runner)} bold={runner.toGo <= 1}>
          {`${say(nameRunner(runner.name))} ${runner.toGo}${runner.toGo <= 1 ? '!' : ''}`}
        </Text>
      ))}
    </Box>
  );
}

function Lanes({ view, columns }: { view: RaceView; columns: number }): ReactElement[] {
  const { runners, distance } = view;
  const names = runners.map(({ name }) => say(nameRunner(name)));
  const nameWidth = Math.max(...names.map(({ length }) => length));
  const length = columns - nameWidth - t('tickets.to-go', { count: distance }).length - 4;
  return runners.map((runner, index) => {
    const done = Math.round(length * (1 - runner.toGo / distance));
    return (
      <Text key={runner.name} color={colourOf(runner)} bold={runner.toGo <= 1} wrap="truncate">
        {`${names[index]!.padEnd(nameWidth)} ${'━'.repeat(done)}●`}
        <Caption bold={false}>{`${'·'.repeat(length - done)}▕`}</Caption>
        {` ${t('tickets.to-go', { count: runner.toGo })}`}
      </Text>
    );
  });
}
