import { shapeToShow, type Race } from '@parlour/client/internal/bingo';
import { formatOf, prizesOf } from '@parlour/engine/internal/bingo';
import { widthOf } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useSpace } from '../../screen/space.tsx';
import { Accent, Caption } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { TicketCard, ticketSize } from '../TicketCard.tsx';
import { COURSE_ROWS, LargeCourse, SHORT_CALL, SmallCourse } from './Course.tsx';
import type { Cursor } from '../cursor.ts';
import { layOut } from './layout.ts';

const WIDEST_COURSE = 76;

interface Props {
  readonly race: Race;
  readonly typed: string;
  readonly cursor: Cursor | undefined;
  /** The footer grows as the race starts, and the cards must stay where they are. */
  readonly mostRows: number;
  /** Hears how many cards stand abreast, which decides where the arrows lead. */
  readonly onAcross: (across: number) => void;
}

export function RaceTable({ race, typed, cursor, mostRows, onAcross }: Props): ReactElement {
  const { view, record, pause } = race;
  const { config } = record;
  const format = formatOf(view);
  const space = useSpace();
  const [columns, rows] = [space.columns, Math.min(space.rows, mostRows)];
  // The help takes this table's place, and nobody can mark behind it.
  useEffect(() => pause, [pause]);

  const { across, shown, room, isTight, isLarge } = useMemo(() => {
    const under = (course: number): ReturnType<typeof layOut> =>
      layOut(format, config.cards, { columns, rows: rows - course - 1 });
    const [large, small] = [under(COURSE_ROWS.large), under(COURSE_ROWS.small)];
    const calls = config.deck?.items.flatMap(({ face, questions }) => questions ?? face) ?? [];
    const isLarge = large.shown === small.shown || calls.some((call) => widthOf(call) > SHORT_CALL);
    return { ...(isLarge ? large : small), isLarge };
  }, [format, config, columns, rows]);
  useEffect(() => onAcross(across), [onAcross, across]);

  const first = shown * Math.floor((cursor?.card ?? 0) / shown);
  const cards = view.hand.slice(first, first + shown);
  const places = [...new Set([first + 1, first + cards.length])];
  const { columns: width, rows: height } = ticketSize(format, room.rows, room.columns, isTight);
  const spare =
    rows - COURSE_ROWS[isLarge ? 'large' : 'small'] - 1 - height * Math.ceil(shown / across);
  const gap = Math.min(2, room.columns - width);
  const Course = isLarge ? LargeCourse : SmallCourse;
  const line = Math.min(columns - 2, WIDEST_COURSE);
  return (
    <Box
      height={rows}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      gap={spare >= 2 ? 1 : 0}
    >
      <Course race={race} columns={line} />
      <Box width={across * (width + gap) - gap} columnGap={gap} flexWrap="wrap" flexShrink={0}>
        {cards.map((card, index) => (
          <TicketCard
            key={index}
            {...{ format, card, isTight, ...room }}
            target={shapeToShow(view, first + index)}
            cursor={
              cursor?.card === first + index
                ? cursor.row * format.columns.length + cursor.column
                : undefined
            }
          />
        ))}
      </Box>
      <Box width={line} height={1} gap={2} justifyContent="space-between" flexShrink={0}>
        <Prompt race={race} typed={typed} />
        {shown < config.cards && (
          <Box flexShrink={0}>
            <Caption>
              {t('terminal.race.page', {
                key: 'tab',
                shown: places.join('–'),
                cards: config.cards,
              })}
            </Caption>
          </Box>
        )}
      </Box>
    </Box>
  );
}

function Prompt({ race, typed }: Pick<Props, 'race' | 'typed'>): ReactElement {
  const { phase, view, remark } = race;
  if (phase === 'paused') return <Accent wrap="truncate">{t('terminal.race.paused')}</Accent>;
  if (phase === 'ready') {
    const { name, pattern } = prizesOf(view)[0]!;
    return <Text wrap="truncate">{`${say(name)}: ${say(pattern.summary)}`}</Text>;
  }
  const isBad = view.sitsOut > 0 || phase === 'shout';
  return (
    <Text wrap="truncate">
      <Accent>›</Accent> {`${typed}▏`.padEnd(4)}
      {remark ? (
        <Text color={isBad ? COLOUR.bad : COLOUR.accent} bold>
          {` ${remark}`}
        </Text>
      ) : (
        typed === '' && <Caption>{` ${t('terminal.race.type-hint')}`}</Caption>
      )}
    </Text>
  );
}
