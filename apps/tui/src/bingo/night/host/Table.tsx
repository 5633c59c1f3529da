import type { DeskState } from '@parlour/client/internal/night';
import { formatOf, topRowOf } from '@parlour/engine/internal/bingo';
import {
  countBalls,
  countInPlay,
  describeCards,
  seriesOfCard,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useHeight, useSpace } from '../../../screen/space.tsx';
import { Prose } from '../../../screen/text.tsx';
import { ASIDE, COLOUR } from '../../../screen/theme.ts';
import { Ball, boardSize, CalledBoard } from '../../balls.tsx';
import { Commitment, OpenPattern, PageChip, RecentBalls } from '../parts.tsx';
import { useLengths } from '../plan/use-lengths.ts';
import { Prizes, useFeatured } from '../Prizes.tsx';
import { Foot, FOOT_ROWS } from './Foot.tsx';

export interface TableProps {
  readonly desk: DeskState;
  readonly link: string | undefined;
  /** The digits of a ball from the drum, so far. */
  readonly typed: string;
  /** The rows that something above it takes. */
  readonly taken: number;
}

/** It holds the ball, the widest board and the pattern. */
export const WIDEST = 74;

const BALL = { columns: 13, rows: 6 };
/** Columns kept beside a pattern's picture, for its rule and the gaps. */
export const PATTERN_EDGES = 4;
/** Rows kept before the first ball for the commitment and longer advice. */
const OPENING_ROWS = 3;

export function Table({ desk, link, typed, taken }: TableProps): ReactElement {
  const view = useFeatured(desk.view);
  const { called, status, skipped } = view;
  const format = formatOf(view);
  const { columns, rows } = useSpace();
  const width = Math.min(columns, WIDEST);
  const isReady = status === 'ready';
  const board = boardSize(format);
  const count = countCalls(view, width - board.columns - 1);
  const ballColumns = Math.max(BALL.columns, count.columns);
  const toWin = t('terminal.desk.to-win');
  const patternColumns = 2 * format.columns.length - 1 + PATTERN_EDGES;
  const asideColumns = Math.max(patternColumns, toWin.length + PATTERN_EDGES - 1);
  const isWide = isReady || width >= ballColumns + board.columns + asideColumns;
  const topRows = isReady ? BALL.rows + OPENING_ROWS : Math.max(BALL.rows, board.rows);
  // What is left goes to the open prize, the recent balls and the other prizes, in that order.
  const free = rows - taken - topRows - FOOT_ROWS;
  const hasRecent = !isReady && free > 1;
  const hasPatternBelow = !isWide && free >= format.rows;
  const listColumns = width - (hasPatternBelow ? patternColumns : 0);
  const wraps = free > Math.max(view.prizes.length + 1, hasPatternBelow ? format.rows : 0);
  const margin = columns > WIDEST ? 0 : 1;
  // A status or a message that needs more rows than were kept takes them from the other prizes.
  const [foot, footRows] = useHeight(FOOT_ROWS);
  const overrun = Math.max(0, footRows - FOOT_ROWS - Number(isReady));
  const listRows = free - Number(hasRecent);
  const prizeRows = Math.max(Math.min(1, listRows), listRows - overrun);
  return (
    <Box width={width} flexGrow={1} flexDirection="column" justifyContent="space-around">
      <Box justifyContent={isWide ? 'space-between' : 'space-around'} alignItems="center" gap={1}>
        <Box flexShrink={0} flexDirection="column" alignItems="center">
          <Ball format={format} ball={called.at(-1)} />
          <Text bold>{count.text}</Text>
        </Box>
        {isReady ? (
          <Opening view={view} />
        ) : (
          <CalledBoard format={format} called={called} skipped={skipped} />
        )}
        {/* Ruled off, so that the pattern does not read as more of the board. */}
        {isWide && (
          <Box {...ASIDE} flexShrink={0}>
            <Text color={COLOUR.muted}>{toWin}</Text>
            <OpenPattern hall={view} />
          </Box>
        )}
      </Box>
      <Box paddingX={margin} justifyContent="space-between" alignItems="center">
        <Box flexDirection="column" gap={free > view.prizes.length + 3 ? 1 : 0}>
          {hasRecent && (
            <RecentBalls hall={view} most={Math.min(12, Math.floor(listColumns / 5) - 2)} />
          )}
          <Prizes hall={view} rows={prizeRows} />
        </Box>
        {hasPatternBelow && (
          <Box {...ASIDE} flexShrink={0}>
            <OpenPattern hall={view} />
          </Box>
        )}
      </Box>
      {isReady && <Commitment hall={view} />}
      <Box ref={foot} flexShrink={0} flexDirection="column" paddingX={margin}>
        <Foot desk={desk} link={link} typed={typed} wraps={wraps} />
      </Box>
    </Box>
  );
}

/** What stands under the ball, and the room that it needs by the last call. Words go if need be. */
function countCalls(view: NightView, room: number): { text: string; columns: number } {
  const [{ called }, balls] = [view, countBalls(view)];
  const fits = t('terminal.desk.call-of', { call: balls, balls }).length <= room;
  const textAt = (call: number): string =>
    fits ? t('terminal.desk.call-of', { call, balls }) : `${call}/${balls}`;
  const text = called.length > 0 ? textAt(called.length) : t('terminal.desk.ready');
  return { text, columns: textAt(balls).length };
}

function Opening({ view }: { view: NightView }): ReactElement {
  const cards = countInPlay(view);
  const [length] = useLengths(view.host!.unplayed.slice(0, 1), cards);
  return (
    <Box>
      <Prose>
        {view.page && (
          <>
            <PageChip page={view.page} />
            {'\n'}
          </>
        )}
        {say(describeCards(view))}
        {view.host!.hasGivenSeries && `\n${describeFirstCard(view)}`}
        {cards > 0 && `\n${t('terminal.desk.expect', { length: length?.about ?? '…' })}`}
      </Prose>
    </Box>
  );
}

export function describeFirstCard(view: NightView): string {
  const numbers = topRowOf(view, seriesOfCard(view, 1), 1).join(' ');
  return t('terminal.desk.first-card', { numbers });
}
