import { useDraft } from '@parlour/client/internal/screens';
import {
  describeMean,
  formatGuesses,
  gradePeriod,
  MOST_BARS,
  type Period,
  type VariantStats,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import type { Problem } from '@parlour/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { BarChart, LineChart } from '../../ui/chart/lazy.tsx';
import { Select } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import { titleOf } from '../../ui/title.ts';
import { coach, NO_COACH } from '../coach/remote.ts';
import styles from './stats.module.css';

interface VariantsProps {
  variants: readonly VariantStats[];
  /** A panel that comes before the charts. */
  children?: ReactNode;
}

export function Variants({ variants, children }: VariantsProps): ReactNode {
  const [chosen, setChosen] = useDraft('stats/kind', '');
  const variant = variants.find(({ name }) => name === chosen) ?? variants[0]!;
  return (
    <>
      {variants.length > 1 && (
        <div className={styles.kind}>
          <Select
            label="Kind of round"
            value={variant.name}
            onChange={({ target }) => setChosen(target.value)}
          >
            {variants.map(({ name, played }) => (
              <option key={name} value={name}>
                {`${titleOf(name)} (${counted(played, 'round')})`}
              </option>
            ))}
          </Select>
        </div>
      )}
      <div className={styles.pair}>
        {children}
        {variant.won > 0 ? (
          <Panel title="Guesses to win">
            <Histogram {...variant} />
          </Panel>
        ) : (
          variants.length > 1 && <Remark>No wins of this kind yet.</Remark>
        )}
        {variant.periods.length > 1 && <Skill periods={variant.periods} />}
      </div>
    </>
  );
}

function Histogram(variant: VariantStats): ReactNode {
  const { distribution, assistedDistribution, perfect, won } = variant;
  const unassisted = distribution.reduce((sum, wins) => sum + wins, 0);
  const series = [
    unassisted > 0 && { name: 'You', look: 0, values: distribution },
    unassisted < won && { name: 'Assisted', look: 1, values: assistedDistribution },
    perfect && {
      name: 'Perfect play',
      look: 2,
      values: perfect.shares.map((share) => share * (unassisted || won)),
    },
  ];
  return (
    <>
      <p>{describeMean(variant)}</p>
      <BarChart
        title="Wins by number of guesses"
        xLabel="Guesses"
        yLabel="Wins"
        xs={distribution.map((_, bar) => `${bar + 1}${bar + 1 === MOST_BARS ? '+' : ''}`)}
        series={series.filter((one) => !!one)}
        formatY={(wins) => wins.toLocaleString('en-GB', { maximumFractionDigits: 2 })}
      />
    </>
  );
}

interface Grades {
  /** The mean guesses lost, for the latest periods that have been graded, newest first. */
  readonly losses: readonly number[];
  readonly problem?: Problem;
}

function Skill({ periods }: { periods: readonly Period[] }): ReactNode {
  const { losses, problem } = useGrades(periods);
  const [latest] = losses;
  const isSampled = periods.some(({ rounds, sample }) => sample.length < rounds);
  const winsBy = (period: number): number =>
    periods.slice(0, period + 1).reduce((sum, { rounds }) => sum + rounds, 0);
  return (
    <Panel title="Skill over time">
      {problem && <Notice>{problem.message}</Notice>}
      {!problem && (
        <p>
          {latest === undefined
            ? 'Grading your games…'
            : `Lately your choices cost ${formatGuesses(latest)} guesses a round.`}
        </p>
      )}
      {!problem && (
        <>
          <LineChart
            title="Guesses lost a round, from your first win to your latest"
            xLabel="Unassisted wins"
            yLabel="Guesses lost a round"
            xs={[...periods.keys()].map(winsBy)}
            series={[
              { name: 'Lost', values: periods.map((_, at) => losses[periods.length - 1 - at]) },
            ]}
            formatY={formatGuesses}
          />
          {losses.length < periods.length && (
            <Progress label="Games graded" done={losses.length} total={periods.length} />
          )}
          <Remark>
            Luck is left out, and 0 is perfect play.
            {isSampled && ' Each point grades a sample of its games.'}
          </Remark>
        </>
      )}
    </Panel>
  );
}

/** Asks for one period at a time, so that a review never waits behind them all. */
function useGrades(periods: readonly Period[]): Grades {
  const [latest, setLatest] = useState<Grades & { periods: typeof periods }>();
  useEffect(() => {
    let isWanted = true;
    async function grade(): Promise<void> {
      let losses: number[] = [];
      for (const period of periods.toReversed()) {
        const loss = await gradePeriod(coach, period).catch(() => NO_COACH);
        if (!isWanted) return;
        if (!loss.ok) return setLatest({ periods, losses, problem: loss.problem });
        losses = [...losses, loss.value];
        setLatest({ periods, losses });
      }
    }
    void grade();
    return () => {
      isWanted = false;
    };
  }, [periods]);
  return latest?.periods === periods ? latest : { losses: [] };
}
