import { formatOf } from '@parlour/engine/internal/bingo';
import {
  countCalls,
  describeCorrected,
  judgeMarks,
  nameNight,
  namePage,
  type NightView,
} from '@parlour/engine/internal/night';
import { shorten, widthOf } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { useBindings } from '../../../screen/keys.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Centred, useSpace } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { boardSize, CalledBoard, recentBalls } from '../../balls.tsx';
import { callOf } from '../deck-call.tsx';
import { describeShouts } from '../deck-words.ts';
import { partnerOf } from '../JudgedCard.tsx';
import { OpenPattern, PageChip } from '../parts.tsx';
import { useFeatured } from '../Prizes.tsx';
import { describeBriefly, nameGameBriefly } from '../words.ts';
import { BetweenGames } from './BetweenGames.tsx';
import { CardOnShow } from './CardOnShow.tsx';
import { DeckCall } from './DeckCall.tsx';
import { audienceViews, WAITING } from './follow.ts';
import { Interval } from './Interval.tsx';
import {
  HugeBall,
  LARGE_BALL,
  LargeBalls,
  LargeBoard,
  largeBoardSize,
  RECENT_BALL_COLUMNS,
  TWO_DIGITS,
} from './large.tsx';
import { LargePrizes, patternColumns, patternScale } from './LargePrizes.tsx';

type Props = { readonly view: NightView } & Size;

/** Rows kept for the heading, the recent balls and the message. */
const EDGE_ROWS = 2 + LARGE_BALL.rows;
const PATTERN_ROWS = 6;
const NARROWEST_SIDE = 40;
/** Columns kept in the heading for the start of the title, and the gaps. */
const TITLE_COLUMNS = 14;

/** The hall's screen, for one night or else for whichever is being hosted. */
export function openProjector(id: string | undefined): ReactElement {
  return <ProjectorScreen id={id} />;
}

function ProjectorScreen({ id }: { id: string | undefined }): ReactElement {
  const space = useSpace();
  const [view, setView] = useState<NightView>();
  // A clicker may send Escape, so only q leaves.
  useBindings([{ keys: ['q'], does: t('terminal.key.quit'), run: useNavigation().quit }]);
  useEffect(() => {
    const views = audienceViews(id);
    void (async () => {
      for await (const changed of views) if (changed) setView(changed);
    })();
    return () => void views.return(undefined);
  }, [id]);

  if (view) return <Stage view={view} {...space} />;
  return (
    <Box height={space.rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Prose>{say(WAITING)}</Prose>
      <Text color={COLOUR.muted}>{t('terminal.desk.projector.how-to-close', { quit: 'q' })}</Text>
    </Box>
  );
}

function Stage({ view: latest, columns, rows }: Props): ReactElement {
  const view = useFeatured(latest);
  const { status, interval, noCaller, shouts: [shout] = [] } = view;
  const shown = view.shown ?? (shout?.marks && judgeMarks(view, shout.serial, shout.marks));
  const page = status === 'ended' ? undefined : view.page;
  const pageColumns = page ? say(namePage(page)).length + 3 : 0;
  const isCalling = countCalls(view) > 0 && status !== 'ended' && !noCaller;
  return (
    <Box width={columns} height={rows} flexDirection="column" overflow="hidden">
      <Box flexShrink={0} justifyContent="space-between" gap={2} paddingX={1}>
        <Text bold wrap="truncate">
          {say(nameNight(view))}
        </Text>
        <Box flexShrink={0} gap={1}>
          {page && <PageChip page={page} />}
          <Text>{placeOf(view, isCalling, columns - TITLE_COLUMNS - pageColumns)}</Text>
        </Box>
      </Box>
      {shown && !view.closed ? (
        <CardOnShow
          format={formatOf(view)}
          verdict={shown}
          partner={partnerOf(view, shown)}
          columns={columns}
          rows={rows - 2}
        />
      ) : interval ? (
        <Interval interval={interval} columns={columns} rows={rows - 2} />
      ) : isCalling && view.deck ? (
        <DeckCall view={view} columns={columns} rows={rows - 2} />
      ) : isCalling ? (
        <Calling view={view} columns={columns} rows={rows - EDGE_ROWS} />
      ) : (
        <BetweenGames view={view} columns={columns} rows={rows} />
      )}
      <Box flexShrink={0} justifyContent="center">
        <Text color={COLOUR.accent} bold wrap="truncate">
          {say(describeShouts(view) ?? describeCorrected(view) ?? describeBriefly(view))}
        </Text>
      </Box>
    </Box>
  );
}

/** The game and its latest call, or only the call if both would crowd out the title. */
function placeOf(view: NightView, isCalling: boolean, columns: number): string {
  const game = say(nameGameBriefly(view));
  if (!isCalling) return game.length > columns ? t('night.game', { game: view.game }) : game;
  const call = t('terminal.desk.call', {
    call: countCalls(view),
    ball: callOf(view).text,
  });
  const both = `${game} · ${call}`;
  return widthOf(both) > columns ? shorten(call, columns) : both;
}

function Calling({ view, columns, rows }: Props): ReactElement {
  const { called, skipped, open = [] } = view;
  const format = formatOf(view);
  const large = largeBoardSize(format);
  const isLarge =
    columns - large.columns > 3 * TWO_DIGITS.columns && rows >= large.rows + PATTERN_ROWS;
  // A large board that is too wide to stand beside the ball goes under it.
  const isUnder = !isLarge && columns >= large.columns && rows - large.rows > 3 * TWO_DIGITS.rows;
  const board = isUnder ? { columns: columns >> 1, rows: 0 } : isLarge ? large : boardSize(format);
  const inside = Math.max(board.columns, NARROWEST_SIDE);
  // The narrowest screen has no room for a margin round the board.
  const margin = columns - inside - 2 < TWO_DIGITS.columns ? 0 : 1;
  const side = inside + 2 * margin;
  const top = isUnder ? rows - large.rows - 2 : rows;
  const scale = patternScale(format, { columns: side, rows: top - board.rows - 2 });
  const Board = isLarge ? LargeBoard : CalledBoard;
  const label = t('terminal.desk.before');
  const fitting = Math.floor((columns - 1 - label.length) / RECENT_BALL_COLUMNS);
  const recent = recentBalls(called, Math.min(8, fitting));
  return (
    <>
      <Box height={top} flexShrink={0}>
        <HugeBall
          format={format}
          rows={top}
          ball={called.at(-1)!}
          columns={Math.max(columns - side, TWO_DIGITS.columns)}
        />
        <Centred flexGrow={0} width={side} paddingX={margin} justifyContent="space-evenly">
          {!isUnder && <Board format={format} called={called} skipped={skipped} />}
          <Box width={inside} gap={2} alignItems="center" justifyContent="center">
            <OpenPattern hall={view} scale={scale} />
            <LargePrizes
              view={view}
              listed={open.length > 1 ? Math.max(format.rows, top - board.rows - 1) : format.rows}
              columns={inside - 2 - patternColumns(format, scale)}
              rows={top - board.rows - 2}
            />
          </Box>
        </Centred>
      </Box>
      {isUnder && (
        <Box flexShrink={0} justifyContent="center" marginY={1}>
          <LargeBoard format={format} called={called} skipped={skipped} />
        </Box>
      )}
      <Box height={LARGE_BALL.rows} flexShrink={0} alignItems="center" paddingLeft={1}>
        {recent.length > 0 && <Text color={COLOUR.muted}>{label}</Text>}
        <LargeBalls format={format} balls={recent} columnsEach={RECENT_BALL_COLUMNS} />
      </Box>
    </>
  );
}
