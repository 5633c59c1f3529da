import type { Card } from '@parlour/engine/bingo/card';
import type { Format } from '@parlour/engine/bingo/formats';
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useRoom } from '../screen/room.tsx';
import { BOARD_WIDTH, CalledBoard } from './CalledBoard.tsx';
import { TicketCard } from './TicketCard.tsx';

const TICKET_WIDTH = 28;
const GAP = 2;
const MARGINS = 2;
const ROWS_WITH_BOARD = 17;

/** From this width on, the panel beside the ticket is as wide as it gets. */
export const WIDE_COLUMNS = TICKET_WIDTH + GAP + BOARD_WIDTH + MARGINS;

interface Props {
  readonly format: Format;
  readonly card: Card;
  readonly called: readonly number[];
  /** Up to two lines under the ticket. */
  readonly caption?: ReactNode;
  /** Up to two lines under everything. */
  readonly remark: ReactNode;
  /** Nine lines beside the ticket. */
  readonly children: ReactNode;
}

/** The layout of Bingo's screens: a ticket, a panel beside it, and the draw where there is room. */
export function Table({ format, card, called, caption, remark, children }: Props): ReactElement {
  const { columns, rows } = useRoom();
  const panelWidth = BOARD_WIDTH - Math.max(0, WIDE_COLUMNS - columns);
  const hasBoard = columns >= WIDE_COLUMNS && rows >= ROWS_WITH_BOARD;
  return (
    <Box
      flexGrow={1}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      gap={rows > ROWS_WITH_BOARD ? 1 : 0}
    >
      <Box gap={GAP}>
        <Box width={TICKET_WIDTH} flexDirection="column" alignItems="center">
          <TicketCard format={format} card={card} rows={rows - 4} />
          {caption}
        </Box>
        <Box width={panelWidth} flexDirection="column" gap={1}>
          {children}
          {hasBoard && <CalledBoard format={format} called={called} />}
        </Box>
      </Box>
      <Box flexDirection="column" alignItems="center">
        {remark}
      </Box>
    </Box>
  );
}
