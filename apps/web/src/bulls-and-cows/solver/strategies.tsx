import { formatMean, STRATEGIES } from '@parlour/engine/internal/solver';
import { formatNumber, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { BarChart } from '../../ui/chart/lazy.tsx';
import { Panel } from '../../ui/panel.tsx';
import layout from './columns.module.css';
import type { Solved, Standing } from './standings.ts';
import styles from './strategies.module.css';

interface StrategiesProps {
  standings: readonly Standing[];
  solved: readonly Solved[];
  isRunning: boolean;
}

export function Strategies({ standings, solved, isRunning }: StrategiesProps): ReactNode {
  const longest = Math.max(0, ...solved.map(({ solution }) => solution.worst));
  const guesses = Array.from({ length: longest }, (_, index) => index + 1);
  const lowest = Math.min(...solved.map(({ solution }) => solution.total));

  function row({ strategy, title, solution, problem }: Standing): ReactNode {
    const waiting = isRunning ? t('web.solver.working') : t('web.solver.not-finished');
    const refusal =
      problem?.code === 'too-large' ? t('web.solver.too-many-secrets') : t('web.solver.over-cap');
    return (
      <tr key={strategy} data-best={solution?.total === lowest || undefined}>
        <th scope="row">
          {title} <small>{say(STRATEGIES[strategy])}</small>
        </th>
        {solution ? (
          <>
            <td>{formatNumber(solution.total)}</td>
            <td>{say(formatMean(solution))}</td>
            <td>{solution.worst}</td>
          </>
        ) : (
          <td colSpan={3} className="remark">
            {problem ? refusal : waiting}
          </td>
        )}
      </tr>
    );
  }

  return (
    <Panel title={t('web.solver.six-ways')}>
      <div className={layout.columns}>
        <div>
          <table aria-label={t('web.solver.strategies')} className={styles.table}>
            <thead>
              <tr>
                <th scope="col">{t('screen.solver.strategy')}</th>
                <th scope="col">{t('screen.solver.total')}</th>
                <th scope="col">{t('screen.solver.mean')}</th>
                <th scope="col">{t('screen.solver.worst')}</th>
              </tr>
            </thead>
            <tbody>{standings.map(row)}</tbody>
          </table>
        </div>
        {solved.length > 0 && (
          <div className={styles.chart}>
            <BarChart
              title={t('screen.solver.histogram')}
              xLabel={t('web.solver.guesses-axis')}
              yLabel={t('web.solver.found-axis')}
              xs={guesses}
              series={solved.map(({ title, look, solution }) => ({
                name: title,
                look,
                values: guesses.map((_, index) => solution.distribution[index] ?? 0),
              }))}
            />
          </div>
        )}
      </div>
    </Panel>
  );
}
