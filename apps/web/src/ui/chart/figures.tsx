import type { ReactNode } from 'react';
import { Icon } from '../icon.tsx';
import styles from './chart.module.css';
import { formatValue, type ChartData } from './data.ts';

export function Figures({ chart }: { chart: ChartData<string | number> }): ReactNode {
  const { title, xLabel, xs, series, formatY = formatValue } = chart;
  return (
    <details className={styles.figures}>
      <summary>
        Show the figures <Icon name="chevron" />
      </summary>
      <div role="group" aria-label={`${title}: figures`} tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{xLabel}</th>
              {series.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {xs.map((x, row) => (
              <tr key={x}>
                <th scope="row">{typeof x === 'number' ? formatValue(x) : x}</th>
                {series.map(({ name, values }) => (
                  <td key={name}>{values[row] === undefined ? '–' : formatY(values[row])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
