import { markCard, type Card } from '@parlour/engine/bingo/card';
import { dealTicket } from '@parlour/engine/bingo/deal';
import type { Format } from '@parlour/engine/bingo/formats';
import { fullTicketNote } from '@parlour/engine/bingo/odds/words';
import type { LotteryResult } from '@parlour/engine/bingo/lottery';
import { counted, formatNumber } from '@parlour/engine/words';
import type { Seed } from '@parlour/rng/seed';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useRoom } from '../screen/room.tsx';
import { COLOUR } from '../screen/theme.ts';
import { Table, WIDE_COLUMNS } from './Table.tsx';

const SERIALS_PER_PAGE = 8;

interface Props {
  readonly format: Format;
  readonly seed: Seed;
  readonly result: LotteryResult;
  /** The chosen prize, and the chosen one of its winners, each from 0. */
  readonly prize: number;
  readonly winner: number;
}

/** A finished lottery: each prize's count of winners, and one winning ticket. */
export function LotteryTable({ format, seed, result, prize, winner }: Props): ReactElement {
  const { title, pattern } = format.prizes[prize]!;
  const serials = result.serials[pattern.id]!;
  const serial = serials[winner];
  const card =
    serial === undefined
      ? blankCard(format)
      : markCard(format, dealTicket(format, seed, serial), result.drawn);
  const caption = serial !== undefined && (
    <>
      <Text bold>Ticket {formatNumber(serial)}</Text>
      <Text color={COLOUR.good}>{card.prizes[prize]!.summary}</Text>
    </>
  );
  const remark = <Text color={COLOUR.muted}>{fullTicketNote(format, result.drawn.length)}</Text>;
  const pageStart = winner - (winner % SERIALS_PER_PAGE);
  return (
    <Table {...{ format, card, caption, remark }} called={result.drawn}>
      <Tallies {...{ format, result, prize }} />
      <Box flexDirection="column" minHeight={4}>
        <Text>
          {serial === undefined
            ? `No ticket won the ${title.toLowerCase()}. Press + to play ten times as many, or n for a new draw.`
            : `Winner ${formatNumber(winner + 1)} of ${formatNumber(result.winners[pattern.id]!)}`}
        </Text>
        <Box flexWrap="wrap">
          {serials.slice(pageStart, pageStart + SERIALS_PER_PAGE).map((other) => (
            <Text
              key={other}
              color={other === serial ? COLOUR.accent : COLOUR.muted}
              bold={other === serial}
            >
              {other === serial ? `[${formatNumber(other)}]` : ` ${formatNumber(other)} `}
            </Text>
          ))}
        </Box>
      </Box>
    </Table>
  );
}

function Tallies({ format, result, prize }: Omit<Props, 'seed' | 'winner'>): ReactElement {
  const isWide = useRoom().columns >= WIDE_COLUMNS;
  const titleWidth = Math.max(...format.prizes.map(({ title }) => title.length));
  return (
    <Box flexDirection="column" marginTop={1}>
      {format.prizes.map(({ title, pattern }, index) => {
        const winners = result.winners[pattern.id]!;
        const isChosen = index === prize;
        return (
          <Text key={pattern.id} color={isChosen ? COLOUR.accent : undefined} bold={isChosen}>
            {`${isChosen ? '▸' : ' '} ${title.padEnd(titleWidth)}  `}
            {isWide ? counted(winners, 'winner') : formatNumber(winners)}
          </Text>
        );
      })}
    </Box>
  );
}

function blankCard({ rows, columns }: Format): Card {
  const row = columns.map(() => ({ number: null, free: false, marked: false, winning: false }));
  return { rows: Array.from({ length: rows }, () => row), prizes: [] };
}
