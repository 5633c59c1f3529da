import { formatNumber } from '@parlour/engine/internal/shared';
import { formatMean, STRATEGIES } from '@parlour/engine/internal/solver';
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
    const waiting = isRunning ? 'Working…' : 'Not finished';
    const refusal = problem?.code === 'too-large' ? 'Too many secrets' : 'Over the cap';
    return (
      <tr key={strategy} data-best={solution?.total === lowest || undefined}>
        <th scope="row">
          {title} <small>{STRATEGIES[strategy]}</small>
        </th>
        {solution ? (
          <>
            <td>{formatNumber(solution.total)}</td>
            <td>{formatMean(solution)}</td>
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
    <Panel title="Six ways to play">
      <div className={layout.columns}>
        <div>
          <table aria-label="Strategies" className={styles.table}>
            <thead>
              <tr>
                {['Strategy', 'Total', 'Mean', 'Worst'].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{standings.map(row)}</tbody>
          </table>
        </div>
        {solved.length > 0 && (
          <div className={styles.chart}>
            <BarChart
              title="Secrets found with each number of guesses"
              xLabel="Guesses"
              yLabel="Secrets found"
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
