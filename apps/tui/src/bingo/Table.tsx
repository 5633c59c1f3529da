import type { Card } from '@parlour/engine/bingo/card';
import type { Format } from '@parlour/engine/bingo/formats';
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useRoom } from '../screen/room.tsx';
import { BOARD_WIDTH, CalledBoard } from './CalledBoard.tsx';
import { TicketCard } from './TicketCard.tsx';

const TICKET_WIDTH = 28;
const GAP = 2;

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
  const panelWidth = Math.min(BOARD_WIDTH, columns - TICKET_WIDTH - GAP - 2);
  const hasBoard = panelWidth === BOARD_WIDTH && rows >= 17;
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="space-evenly">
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
      <Box minHeight={2} flexDirection="column" alignItems="center">
        {remark}
      </Box>
    </Box>
  );
}
