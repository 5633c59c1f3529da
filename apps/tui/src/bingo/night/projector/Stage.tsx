import { ballName, FORMATS } from '@parlour/engine/internal/bingo';
import { LAST_BALL_RULE, nameGame, type NightView } from '@parlour/engine/internal/night';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../../../screen/Prose.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { COLOUR } from '../../../screen/theme.ts';
import { boardSize, CalledBoard } from '../../CalledBoard.tsx';
import { columnColour } from '../../colours.ts';
import { Commitment, Digest, JudgedCard, OpenPattern, Prizes, recentBalls } from '../parts.tsx';
import { blockType, TWO_DIGITS } from './block-type.ts';
import { HugeBall } from './HugeBall.tsx';
import {
  LARGE_BALL,
  LargeBalls,
  LargeBoard,
  largeBoardSize,
  RECENT_BALL_COLUMNS,
} from './LargeBalls.tsx';

type Props = { readonly view: NightView } & Size;

/** Rows kept for the heading, the recent balls and the message. */
const EDGE_ROWS = 2 + LARGE_BALL.rows;
const PATTERN_ROWS = 6;
const LABEL_COLUMNS = ' Before'.length;
const NARROWEST_SIDE = 40;
/** In a lower window, the prizes and the commitment need every row. */
const BANNER_FROM_ROWS = 22;
const BANNER_COLUMNS = 50;

export function Stage({ view, columns, rows }: Props): ReactElement {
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
        <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="space-evenly">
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
        </Box>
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
  const recent = recentBalls(
    view,
    Math.min(8, Math.floor((columns - LABEL_COLUMNS) / RECENT_BALL_COLUMNS)),
  );
  return (
    <>
      <Box height={rows} flexShrink={0}>
        <HugeBall
          format={format}
          rows={rows}
          ball={called.at(-1)!}
          columns={Math.max(columns - side, TWO_DIGITS.columns)}
        />
        <Box
          width={side}
          paddingX={1}
          flexDirection="column"
          alignItems="center"
          justifyContent="space-evenly"
        >
          {shown ? (
            <JudgedCard format={view.format} verdict={shown} rows={rows} />
          ) : (
            <>
              <Board format={format} called={called} />
              <Box width={side - 2} gap={2} alignItems="center" justifyContent="center">
                <OpenPattern hall={view} />
                <Prizes hall={view} rows={format.rows} />
              </Box>
            </>
          )}
        </Box>
      </Box>
      <Box height={LARGE_BALL.rows} flexShrink={0} alignItems="center" paddingLeft={1}>
        {recent.length > 0 && <Text color={COLOUR.muted}>Before</Text>}
        <LargeBalls format={format} balls={recent} columnsEach={RECENT_BALL_COLUMNS} />
      </Box>
    </>
  );
}
