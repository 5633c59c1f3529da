import {
  basisOf,
  describeDeadline,
  describeEnding,
  expectedWinners,
  formatExpected,
  formatOf,
  lotteryCard,
  lotteryPrizes,
  markCard,
  summariseStanding,
  winnersHeading,
  type LotteryConfig,
  type LotteryPrize,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { formatNumber, say, t } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { useSpace } from '../../screen/space.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Table } from '../Table.tsx';

const SERIAL_ROWS = 2;

interface Props {
  readonly config: LotteryConfig;
  readonly seed: Seed;
  readonly result: LotteryResult;
  /** The chosen prize, and the chosen one of its winners, each from 0. */
  readonly prize: number;
  readonly winner: number;
}

export function LotteryTable({ config, seed, result, prize, winner }: Props): ReactElement {
  const format = formatOf(config);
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
    const deadline = describeDeadline(config, each);
    if (mean === undefined) return say(deadline);
    const count = formatExpected(mean);
    return config.until
      ? t('terminal.lottery.expected-by', { count, deadline })
      : t('terminal.lottery.expected', { count });
  };
  const prizes = played.map((each, index) => ({
    sign: index === prize ? '▸' : ' ',
    title: say(each.name),
    standing: t('screen.bingo.winners', { count: winners[each.pattern.id]! }),
    aside: asideOf(each),
    shortAside: config.until ? say(describeDeadline(config, each)) : asideOf(each),
    colour: index === prize ? COLOUR.accent : undefined,
  }));
  const ending = describeEnding(config, result);
  const remark = ending
    ? { text: say(ending), isBold: true }
    : { text: t('terminal.lottery.legend', { basis: basisOf(config) }), colour: COLOUR.muted };
  return (
    <Table {...{ format, card, prizes, remark }} called={drawn.slice(0, chosen.within)}>
      {serial === undefined ? (
        <Text>
          {`${say(winnersHeading(chosen, 0))}.\n`}
          {t('terminal.lottery.try-again', { again: 'n' })}
        </Text>
      ) : (
        <Box flexDirection="column">
          <Text bold>{t('screen.lottery.ticket', { serial })}</Text>
          <Text color={COLOUR.good}>{say(summariseStanding(card.prizes[0]!))}</Text>
          <Text>
            {t('terminal.lottery.winner-of', {
              place: winner + 1,
              count: winners[chosen.pattern.id]!,
            })}
          </Text>
          <Serials serials={serials} winner={winner} />
        </Box>
      )}
    </Table>
  );
}

/** The page of serials that holds the chosen one. */
function Serials(props: { serials: readonly number[]; winner: number }): ReactElement {
  const { serials, winner } = props;
  const label = `${t('terminal.lottery.serials')} `;
  const columns = useSpace().columns - label.length;
  const width = formatNumber(serials.at(-1)!).length + 2;
  const perPage = SERIAL_ROWS * Math.max(1, Math.floor(columns / width));
  const first = winner - (winner % perPage);
  return (
    <Box>
      <Text>{label}</Text>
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
