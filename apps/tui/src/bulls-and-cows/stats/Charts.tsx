import {
  describeMean,
  formatGuesses,
  gradePeriod,
  MOST_BARS,
  solvedName,
  type Period,
  type VariantStats,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatNumber, say, t } from '@parlour/messages';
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

/** Before a column of figures, which is at least as wide as its heading. */
const GAP = '  ';

/** Enough for the figures of {@link Skill}, such as "<0.01". */
const FIGURE_WIDTH = 5;

/** The player's wins by their number of guesses, beside those of perfect play. */
export function Histogram({ variant, width, rows, selected }: ChartProps): ReactElement {
  const { distribution, assistedDistribution, perfect } = variant;
  const perfectWidth = perfect ? Math.floor(width / 3) : 0;
  const assistedHeading = GAP + t('screen.stats.assisted');
  const ownWidth = width - perfectWidth - assistedHeading.length - 3;
  const shareWidth = percent(1).length + 1;
  const assistedAt = (bar: number): string =>
    assistedDistribution[bar] ? `+${formatNumber(assistedDistribution[bar])}` : '';
  const heading = ` ${t('terminal.stats.own-wins').padEnd(ownWidth)}${assistedHeading}`;
  const commonest = Math.max(...(perfect?.shares ?? []));
  return (
    <Box flexDirection="column">
      <Caption>{`${heading}  ${perfect ? t('screen.stats.perfect-play') : ''}`}</Caption>
      {windowOf(histogramRows(distribution, ownWidth), selected, rows - 2).map(([row, bar]) => (
        <Text key={bar} wrap="truncate">
          {` ${row.label}${bar + 1 === MOST_BARS ? '+' : ' '} `}
          <Text color={COLOUR.accent}>{row.bar}</Text>
          {`  ${row.figures}`}
          <Text color={COLOUR.muted}>{assistedAt(bar).padStart(assistedHeading.length)}</Text>
          {perfect && (
            <>
              <Text
                color={COLOUR.slate}
              >{`  ${barOf(perfect.shares[bar]! / commonest, perfectWidth - shareWidth)}`}</Text>
              {percent(perfect.shares[bar]!).padStart(shareWidth)}
            </>
          )}
        </Text>
      ))}
      <Prose>{say(describeMean(variant))}</Prose>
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
  if (periods.length === 0) return <Text>{t('terminal.stats.no-skill')}</Text>;
  const worst = Math.max(1, ...periods.map((period) => grades.get(period) ?? 0));
  const isEstimate = !solvedName(variant.config);
  const headings = [t('screen.stats.wins'), t('screen.stats.guesses'), t('screen.stats.lost')];
  const dayHeading = t('terminal.stats.from').padEnd(dayOf(periods[0]!.from).length);
  const lineOf = (day: string, figures: readonly string[]): string =>
    day.padEnd(dayHeading.length) +
    figures
      .map((text, at) => GAP + text.padStart(Math.max(FIGURE_WIDTH, headings[at]!.length)))
      .join('');
  const heading = GAP + lineOf(dayHeading, headings);
  return (
    <Box flexDirection="column">
      <Caption>
        {isEstimate ? t('terminal.stats.estimated', { headings: heading }) : heading}
      </Caption>
      {windowOf(periods, selected, rows - 2).map(([period, index]) => {
        const lost = grades.get(period);
        const mean = say(formatGuesses(period.meanGuesses));
        const grade =
          lost !== undefined ? say(formatGuesses(lost)) : grades.has(period) ? '–' : '…';
        return (
          <Text key={index} wrap="truncate">
            <Text color={COLOUR.accent}>{index === selected ? '▸ ' : '  '}</Text>
            {`${lineOf(dayOf(period.from), [formatNumber(period.rounds), mean, grade])} `}
            <Text color={COLOUR.accent}>
              {barOf((lost ?? 0) / worst, width - heading.length - 1)}
            </Text>
          </Text>
        );
      })}
      <Text wrap="truncate">{t('terminal.stats.lost-means')}</Text>
    </Box>
  );
}
