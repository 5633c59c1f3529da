import { useDraft } from '@parlour/client/internal/screens';
import {
  describeMean,
  formatGuesses,
  gradePeriod,
  MOST_BARS,
  nameVariant,
  type Period,
  type VariantStats,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Problem } from '@parlour/engine';
import { formatNumber, say, t } from '@parlour/messages';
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
  const variant = variants.find(({ key }) => key === chosen) ?? variants[0]!;
  return (
    <>
      {variants.length > 1 && (
        <div className={styles.kind}>
          <Select
            label={t('web.stats.kind')}
            value={variant.key}
            onChange={({ target }) => setChosen(target.value)}
          >
            {variants.map(({ key, config, played }) => (
              <option key={key} value={key}>
                {t('web.stats.kind-option', { name: titleOf(say(nameVariant(config))), played })}
              </option>
            ))}
          </Select>
        </div>
      )}
      <div className={styles.pair}>
        {children}
        {variant.won > 0 ? (
          <Panel title={t('web.stats.guesses-to-win')}>
            <Histogram variant={variant} />
          </Panel>
        ) : (
          variants.length > 1 && <Remark>{t('web.stats.no-wins')}</Remark>
        )}
        {variant.periods.length > 1 && (
          <Skill periods={variant.periods} isEstimated={!!variant.config.words} />
        )}
      </div>
    </>
  );
}

function Histogram({ variant }: { variant: VariantStats }): ReactNode {
  const { distribution, assistedDistribution, perfect, won } = variant;
  const unassisted = distribution.reduce((sum, wins) => sum + wins, 0);
  const series = [
    unassisted > 0 && { name: t('web.stats.you'), look: 0, values: distribution },
    unassisted < won && { name: t('screen.stats.assisted'), look: 1, values: assistedDistribution },
    perfect && {
      name: t('screen.stats.perfect-play'),
      look: 2,
      values: perfect.shares.map((share) => share * (unassisted || won)),
    },
  ];
  return (
    <>
      <p>{say(describeMean(variant))}</p>
      <BarChart
        title={t('web.stats.histogram')}
        xLabel={t('screen.stats.guesses')}
        yLabel={t('screen.stats.wins')}
        xs={distribution.map((_, bar) => `${bar + 1}${bar + 1 === MOST_BARS ? '+' : ''}`)}
        series={series.filter((one) => !!one)}
        formatY={(wins) => formatNumber(wins, { maximumFractionDigits: 2 })}
      />
    </>
  );
}

interface Grades {
  /** The mean guesses lost, for the latest periods that have been graded, newest first. */
  readonly losses: readonly number[];
  readonly problem?: Problem;
}

interface SkillProps {
  periods: readonly Period[];
  isEstimated: boolean;
}

function Skill({ periods, isEstimated }: SkillProps): ReactNode {
  const { losses, problem } = useGrades(periods);
  const [latest] = losses;
  const isSampled = periods.some(({ rounds, sample }) => sample.length < rounds);
  const winsBy = (period: number): number =>
    periods.slice(0, period + 1).reduce((sum, { rounds }) => sum + rounds, 0);
  return (
    <Panel title={t('web.stats.skill')}>
      {problem && <Notice>{say(problem)}</Notice>}
      {!problem && (
        <p>
          {latest === undefined
            ? t('web.stats.grading')
            : t('web.stats.lately', { lost: formatGuesses(latest) })}
        </p>
      )}
      {!problem && (
        <>
          <LineChart
            title={t('web.stats.skill-chart')}
            xLabel={t('web.stats.unassisted-wins')}
            yLabel={t('web.stats.lost-a-round')}
            xs={[...periods.keys()].map(winsBy)}
            series={[
              {
                name: t('screen.stats.lost'),
                values: periods.map((_, at) => losses[periods.length - 1 - at]),
              },
            ]}
            formatY={(lost) => say(formatGuesses(lost))}
          />
          {losses.length < periods.length && (
            <Progress
              label={t('web.stats.games-graded')}
              done={losses.length}
              total={periods.length}
            />
          )}
          <Remark>
            {t('web.stats.luck-left-out')}
            {isSampled && ` ${t('web.stats.sampled')}`}
            {isEstimated && ` ${t('web.stats.estimates')}`}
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
