import { ballName, FORMATS } from '@parlour/engine/internal/bingo';
import { LAST_BALL_RULE, nameGame, type NightView } from '@parlour/engine/internal/night';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { useBindings } from '../../../screen/keys.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Centred, useSpace } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { boardSize, CalledBoard, columnColour, recentBalls } from '../../balls.tsx';
import { Commitment, Digest, JudgedCard, OpenPattern, Prizes } from '../parts.tsx';
import { audienceViews, WAITING } from './follow.ts';
import {
  blockType,
  HugeBall,
  LARGE_BALL,
  LargeBalls,
  LargeBoard,
  largeBoardSize,
  RECENT_BALL_COLUMNS,
  TWO_DIGITS,
} from './large.tsx';

type Props = { readonly view: NightView } & Size;

/** Rows kept for the heading, the recent balls and the message. */
const EDGE_ROWS = 2 + LARGE_BALL.rows;
const PATTERN_ROWS = 6;
const LABEL_COLUMNS = ' Before'.length;
const NARROWEST_SIDE = 40;
/** In a lower window, the prizes and the commitment need every row. */
const BANNER_FROM_ROWS = 22;
const BANNER_COLUMNS = 50;

/** The hall's screen, for one night or else for whichever is being hosted. */
export function openProjector(id: string | undefined): ReactElement {
  return <ProjectorScreen id={id} />;
}

function ProjectorScreen({ id }: { id: string | undefined }): ReactElement {
  const space = useSpace();
  const [view, setView] = useState<NightView>();
  // A clicker may send Escape, so only q leaves.
  useBindings([{ keys: ['q'], does: 'quit', run: useNavigation().quit }]);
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
      <Text>{WAITING}</Text>
      <Text color={COLOUR.muted}>q closes this window.</Text>
    </Box>
  );
}

function Stage({ view, columns, rows }: Props): ReactElement {
  const { title, status, called, message, lastBall } = view;
  const isCalling = called.length > 0 && status !== 'ended';
  return (
    <Box width={columns} height={rows} flexDirection="column" overflow="hidden">
      <Box flexShrink={0} justifyContent="space-between" gap={2} paddingX={1}>
        <Text bold wrap="truncate">
          {title}
        </Text>
        <Box flexShrink={0}>
          <Text>
            {nameGame(view)}
            {isCalling &&
              ` · Call ${called.length}: ${ballName(FORMATS[view.format], called.at(-1)!)}`}
          </Text>
        </Box>
      </Box>
      {isCalling ? (
        <Calling view={view} columns={columns} rows={rows - EDGE_ROWS} />
      ) : (
        <Centred justifyContent="space-evenly">
          {rows >= BANNER_FROM_ROWS && !view.closed && <Banner columns={columns} rows={rows} />}
          <Box width={columns - 2} gap={3} alignItems="center" justifyContent="center">
            {status !== 'ended' && <OpenPattern hall={view} />}
            <Prizes hall={view} rows={view.prizes.length} />
          </Box>
          <Commitment hall={view} />
          <Digest view={view} />
          {status === 'ready' && (
            <Prose>Photograph the commitment: it shows later that the draw was not changed.</Prose>
          )}
          {view.shown && <Prose>{view.shown.message}</Prose>}
          {lastBall && status !== 'ended' && <Text>{LAST_BALL_RULE}.</Text>}
        </Centred>
      )}
      <Box flexShrink={0} justifyContent="center">
        <Text color={COLOUR.accent} bold wrap="truncate">
          {message}
        </Text>
      </Box>
    </Box>
  );
}

function Banner({ columns, rows }: Size): ReactElement {
  const scale = Math.floor(Math.min(columns / BANNER_COLUMNS, rows / BANNER_FROM_ROWS));
  return (
    <Box flexShrink={0} gap={2 * scale}>
      {[...'BINGO'].map((letter, column) => (
        <Text key={letter} color={columnColour(column)}>
          {blockType(letter, scale).join('\n')}
        </Text>
      ))}
    </Box>
  );
}

function Calling({ view, columns, rows }: Props): ReactElement {
  const { called, shown } = view;
  const format = FORMATS[view.format];
  const large = largeBoardSize(format);
  const isLarge =
    columns - large.columns > 3 * TWO_DIGITS.columns && rows >= large.rows + PATTERN_ROWS;
  const side = Math.max((isLarge ? large : boardSize(format)).columns, NARROWEST_SIDE) + 2;
  const Board = isLarge ? LargeBoard : CalledBoard;
  const fitting = Math.floor((columns - LABEL_COLUMNS) / RECENT_BALL_COLUMNS);
  const recent = recentBalls(called, Math.min(8, fitting));
  return (
    <>
      <Box height={rows} flexShrink={0}>
        <HugeBall
          format={format}
          rows={rows}
          ball={called.at(-1)!}
          columns={Math.max(columns - side, TWO_DIGITS.columns)}
        />
        <Centred flexGrow={0} width={side} paddingX={1} justifyContent="space-evenly">
          {shown ? (
            <JudgedCard verdict={shown} rows={rows} />
          ) : (
            <>
              <Board format={format} called={called} />
              <Box width={side - 2} gap={2} alignItems="center" justifyContent="center">
                <OpenPattern hall={view} />
                <Prizes hall={view} rows={format.rows} />
              </Box>
            </>
          )}
        </Centred>
      </Box>
      <Box height={LARGE_BALL.rows} flexShrink={0} alignItems="center" paddingLeft={1}>
        {recent.length > 0 && <Text color={COLOUR.muted}>Before</Text>}
        <LargeBalls format={format} balls={recent} columnsEach={RECENT_BALL_COLUMNS} />
      </Box>
    </>
  );
}
