import {
  describeMean,
  formatGuesses,
  gradePeriod,
  MOST_BARS,
  ruleSetName,
  type Period,
  type VariantStats,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatNumber } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { windowOf } from '../../screen/window.ts';
import { coach } from '../coach/remote.ts';
import { barOf, histogramRows, percent } from '../histogram.ts';
import { dayOf } from './words.ts';

export interface ChartProps {
  readonly variant: VariantStats;
  readonly width: number;
  readonly rows: number;
  /** The row to keep in sight. */
  readonly selected: number;
}

const ASSISTED_WIDTH = 10;

/** The columns of a row of {@link Skill} before and after its bar. */
const SKILL_FIGURES_WIDTH = 36;

/** The player's wins by their number of guesses, beside those of perfect play. */
export function Histogram({ variant, width, rows, selected }: ChartProps): ReactElement {
  const { distribution, assistedDistribution, perfect } = variant;
  const perfectWidth = perfect ? Math.floor(width / 3) : 0;
  const ownWidth = width - perfectWidth - ASSISTED_WIDTH - 3;
  const assistedAt = (bar: number): string =>
    assistedDistribution[bar] ? `+${formatNumber(assistedDistribution[bar])}` : '';
  const heading =
    ' Your wins, by guesses'.padEnd(ownWidth + 1) + 'Assisted'.padStart(ASSISTED_WIDTH);
  const commonest = Math.max(...(perfect?.shares ?? []));
  return (
    <Box flexDirection="column">
      <Caption>{`${heading}  ${perfect ? 'Perfect play' : ''}`}</Caption>
      {windowOf(histogramRows(distribution, ownWidth), selected, rows - 2).map(([row, bar]) => (
        <Text key={bar} wrap="truncate">
          {` ${row.label}${bar + 1 === MOST_BARS ? '+' : ' '} `}
          <Text color={COLOUR.accent}>{row.bar}</Text>
          {`  ${row.figures}`}
          <Text color={COLOUR.muted}>{assistedAt(bar).padStart(ASSISTED_WIDTH)}</Text>
          {perfect && (
            <>
              <Text
                color={COLOUR.slate}
              >{`  ${barOf(perfect.shares[bar]! / commonest, perfectWidth - 7)}`}</Text>
              {percent(perfect.shares[bar]!).padStart(7)}
            </>
          )}
        </Text>
      ))}
      <Prose>{describeMean(variant)}</Prose>
    </Box>
  );
}

/** Each period's grade, kept for as long as its statistics are. `undefined` is too large to grade. */
const grades = new WeakMap<Period, number | undefined>();

/** What the player's choices lost in each period, newest first. The bars arrive as they are graded. */
export function Skill({ variant, width, rows, selected }: ChartProps): ReactElement {
  const [, setLatest] = useState<Period>();
  useEffect(() => {
    let isWanted = true;
    void (async () => {
      for (const period of variant.periods.toReversed().filter((period) => !grades.has(period))) {
        const graded = await gradePeriod(coach(), period);
        if (!isWanted) return;
        grades.set(period, graded.ok ? graded.value : undefined);
        setLatest(period);
      }
    })();
    return () => void (isWanted = false);
  }, [variant]);

  const periods = variant.periods.toReversed();
  if (periods.length === 0)
    return <Text>Skill is measured on unassisted wins; there are none yet.</Text>;
  const worst = Math.max(1, ...periods.map((period) => grades.get(period) ?? 0));
  const isEstimate = !ruleSetName(periods[0]!.sample[0]!.rules);
  return (
    <Box flexDirection="column">
      <Caption>{`  From         Wins  Guesses   Lost${isEstimate ? ', as estimated' : ''}`}</Caption>
      {windowOf(periods, selected, rows - 2).map(([period, index]) => {
        const lost = grades.get(period);
        const grade = lost !== undefined ? formatGuesses(lost) : grades.has(period) ? '–' : '…';
        return (
          <Text key={index} wrap="truncate">
            <Text color={COLOUR.accent}>{index === selected ? '▸ ' : '  '}</Text>
            {dayOf(period.from) + formatNumber(period.rounds).padStart(7)}
            {`${formatGuesses(period.meanGuesses).padStart(9)}${grade.padStart(7)} `}
            <Text color={COLOUR.accent}>
              {barOf((lost ?? 0) / worst, width - SKILL_FIGURES_WIDTH)}
            </Text>
          </Text>
        );
      })}
      <Text wrap="truncate">Lost: what your choices cost a round. 0 is perfect play.</Text>
    </Box>
  );
}
