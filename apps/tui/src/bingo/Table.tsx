import type { Card, Format, Mask } from '@parlour/engine/internal/bingo';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Centred, SpaceContext, useSpace } from '../screen/space.tsx';
import { Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { boardSize, CalledBoard } from './balls.tsx';
import { TicketCard, ticketSize } from './TicketCard.tsx';

const PANEL = { columns: 46, rows: 5 };
const GAP = 2;
const MARGINS = 2;
/** With fewer columns than these, two rows are kept for any remark, so that the table stays still. */
const ROOMY_COLUMNS = 78;

interface Props {
  readonly format: Format;
  readonly card: Card;
  readonly target?: Mask | undefined;
  readonly called: readonly number[];
  readonly prizes: readonly PrizeLine[];
  readonly remark: Remark;
  /** Five lines by the ticket. `useSpace` gives them their width. */
  readonly children: ReactNode;
}

interface Remark {
  readonly text: string;
  readonly colour?: string | undefined;
  readonly isBold?: boolean;
}

export interface PrizeLine {
  /** One character before the title, such as a star. */
  readonly sign: string;
  readonly title: string;
  /** How it stands: "Needs 66", "3 winners". */
  readonly standing: string;
  /** The same in a word or two, if that is long, for where prizes stand two abreast. */
  readonly brief?: string;
  /** What stands at the right, such as its chance. */
  readonly aside: string;
  /** The part of it that is kept where the whole has no room. */
  readonly shortAside: string;
  readonly colour?: string | undefined;
}

const WIDEST_PRIZES = 72;

export function Table(props: Props): ReactElement {
  const { format, card, target, called, prizes, remark, children } = props;
  const space = useSpace();
  const columns = space.columns - MARGINS;
  const remarkRows = columns < Math.max(ROOMY_COLUMNS, remark.text.length) ? 2 : 1;
  const board = boardSize(format);
  // The panel goes under a long, low ticket, and beside any other.
  const isLong = format.columns.length > 2 * format.rows;
  const fewestRows = ticketSize(format, 0).rows + (isLong ? PANEL.rows : 0);
  const isAbreast = fewestRows + prizes.length + remarkRows > space.rows && prizes.length > 4;
  const rows = space.rows - Math.ceil(prizes.length / (isAbreast ? 2 : 1)) - remarkRows;
  const ticketRows = isLong ? rows - PANEL.rows : rows;
  const ticket = ticketSize(format, ticketRows);
  const beside = columns - ticket.columns - GAP;
  const hasBoard = beside >= board.columns && rows >= board.rows + (isLong ? 0 : PANEL.rows);
  const stacked = PANEL.rows + (isLong ? ticket.rows : hasBoard ? board.rows : 0);
  const gap = rows > stacked + 1 || (rows > stacked && ticket.rows > stacked) ? 1 : 0;
  const spare = rows - Math.max(ticket.rows, stacked + gap);

  const size = { ...PANEL, columns: isLong ? ticket.columns : Math.min(PANEL.columns, beside) };
  const panel = (
    <Box width={size.columns} height={size.rows} overflowY="hidden">
      <SpaceContext value={size}>{children}</SpaceContext>
    </Box>
  );
  const draw = hasBoard && <CalledBoard format={format} called={called} />;
  return (
    <Centred>
      <Box gap={GAP} alignItems="center" marginBottom={spare > 0 ? 1 : 0}>
        <Box flexDirection="column" gap={gap}>
          <TicketCard format={format} card={card} target={target} rows={ticketRows} />
          {isLong && panel}
        </Box>
        {isLong ? (
          draw
        ) : (
          <Box flexDirection="column" gap={gap}>
            {panel}
            {draw}
          </Box>
        )}
      </Box>
      {isAbreast ? (
        <PrizePairs prizes={prizes} columns={columns} />
      ) : (
        <PrizeList prizes={prizes} columns={columns} />
      )}
      {/* Centred on half a row, bare text would round up while the boxes round down. */}
      <Box marginTop={spare > 1 ? 1 : 0}>
        <Prose color={remark.colour} bold={remark.isBold}>
          {remark.text}
        </Prose>
      </Box>
    </Centred>
  );
}

/** Many prizes on a low screen, without their asides. */
function PrizePairs(props: { prizes: readonly PrizeLine[]; columns: number }): ReactElement {
  const { prizes, columns } = props;
  const titleWidth = Math.max(...prizes.map(({ title }) => title.length));
  const half = Math.floor(Math.min(columns, WIDEST_PRIZES) / 2);
  return (
    <Box width={2 * half} flexWrap="wrap" flexShrink={0}>
      {prizes.map(({ sign, title, standing, brief = standing, colour }, index) => (
        <Box key={index} width={half} paddingRight={1}>
          <Text color={colour} bold={colour !== undefined} wrap="truncate">
            {`${sign} ${title.padEnd(titleWidth)} ${brief}`}
          </Text>
        </Box>
      ))}
    </Box>
  );
}

function PrizeList(props: { prizes: readonly PrizeLine[]; columns: number }): ReactElement {
  const { prizes, columns } = props;
  const titleWidth = Math.max(...prizes.map(({ title }) => title.length));
  const width = Math.min(columns, WIDEST_PRIZES);
  const leftOf = ({ sign, title, standing }: PrizeLine): string =>
    `${sign} ${title.padEnd(titleWidth)}  ${standing}`;
  const isRoomy = prizes.every((prize) => leftOf(prize).length + prize.aside.length < width);
  return (
    <Box width={width} flexDirection="column">
      {prizes.map((prize, index) => (
        <Box key={index} justifyContent="space-between" gap={1}>
          <Box flexShrink={0}>
            <Text color={prize.colour} bold={prize.colour !== undefined}>
              {leftOf(prize)}
            </Text>
          </Box>
          <Text color={COLOUR.muted} wrap="truncate-start">
            {isRoomy ? prize.aside : prize.shortAside}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
