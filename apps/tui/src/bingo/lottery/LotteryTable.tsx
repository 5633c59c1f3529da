import {
  describeBasis,
  describeDeadline,
  describeEnding,
  expectedWinners,
  formatExpected,
  FORMATS,
  lotteryCard,
  lotteryPrizes,
  markCard,
  winnersHeading,
  type LotteryConfig,
  type LotteryPrize,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import type { Seed } from '@parlour/rng/seed';
import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { useSpace } from '../../screen/space.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Table } from '../Table.tsx';

const SERIAL_ROWS = 2;
const SERIAL_LABEL = 'Tickets ';

interface Props {
  readonly config: LotteryConfig;
  readonly seed: Seed;
  readonly result: LotteryResult;
  /** The chosen prize, and the chosen one of its winners, each from 0. */
  readonly prize: number;
  readonly winner: number;
}

export function LotteryTable({ config, seed, result, prize, winner }: Props): ReactElement {
  const format = FORMATS[config.format];
  const { drawn, winners } = result;
  const played = lotteryPrizes(config, drawn);
  const chosen = played[prize]!;
  const serials = result.serials[chosen.pattern.id]!;
  const serial = serials[winner];
  const blank = Array.from({ length: format.rows }, () => format.columns.map(() => null));
  const card =
    serial === undefined
      ? markCard(format, blank, [], [])
      : lotteryCard(config, seed, drawn, serial, chosen);
  const expected = useMemo(() => expectedWinners(config, drawn), [config, drawn]);
  const asideOf = (each: LotteryPrize): string => {
    const mean = expected[each.pattern.id];
    if (mean === undefined) return describeDeadline(config, each);
    const count = `${formatExpected(mean)} expected`;
    return config.until ? `${count} ${describeDeadline(config, each)}` : count;
  };
  const prizes = played.map((each, index) => ({
    sign: index === prize ? '▸' : ' ',
    title: each.title,
    standing: counted(winners[each.pattern.id]!, 'winner'),
    aside: asideOf(each),
    colour: index === prize ? COLOUR.accent : undefined,
  }));
  const ending = describeEnding(config, result);
  const remark = ending ? (
    <Text bold>{ending}</Text>
  ) : (
    <Text color={COLOUR.muted}>On the right: winners expected {describeBasis(config)}.</Text>
  );
  return (
    <Table {...{ format, card, prizes, remark }} called={drawn.slice(0, chosen.within)}>
      {serial === undefined ? (
        <Text>
          {winnersHeading(chosen.title, 0)}.{'\n'}Press + to play ten times as many, or n for a new
          draw.
        </Text>
      ) : (
        <Box flexDirection="column">
          <Text bold>Ticket {formatNumber(serial)}</Text>
          <Text color={COLOUR.good}>{card.prizes[0]!.summary}</Text>
          <Text>{`Winner ${formatNumber(winner + 1)} of ${formatNumber(winners[chosen.pattern.id]!)}`}</Text>
          <Serials serials={serials} winner={winner} />
        </Box>
      )}
    </Table>
  );
}

/** The page of serials that holds the chosen one. */
function Serials(props: { serials: readonly number[]; winner: number }): ReactElement {
  const { serials, winner } = props;
  const columns = useSpace().columns - SERIAL_LABEL.length;
  const width = formatNumber(serials.at(-1)!).length + 2;
  const perPage = SERIAL_ROWS * Math.floor(columns / width);
  const first = winner - (winner % perPage);
  return (
    <Box>
      <Text>{SERIAL_LABEL}</Text>
      <Box width={columns} flexWrap="wrap">
        {serials.slice(first, first + perPage).map((serial, index) => {
          const isChosen = first + index === winner;
          const text = formatNumber(serial);
          return (
            <Text key={serial} color={isChosen ? COLOUR.accent : COLOUR.muted} bold={isChosen}>
              {(isChosen ? `[${text}]` : ` ${text} `).padStart(width)}
            </Text>
          );
        })}
      </Box>
    </Box>
  );
}
