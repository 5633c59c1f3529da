import { t } from '@parlour/messages';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../icon.tsx';
import type { Axis } from './axis.ts';
import styles from './chart.module.css';
import { colourOf, formatValue, lookOf, type ChartData } from './data.ts';

/** The edges of the area within the axes, in pixels. */
export interface Plot {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** From a value to its height on the page. */
  readonly y: (value: number) => number;
}

interface FrameProps {
  chart: ChartData<string | number>;
  axis: Axis;
  /** Draws a look in the legend, in a box of 24 by 14. */
  swatch: (look: number) => ReactNode;
  /** Draws the series, and the labels under them. */
  draw: (plot: Plot) => ReactNode;
}

const MARGIN = { top: 28, right: 10, bottom: 42 };
/** About the width of a character on an axis. */
export const CHARACTER = 7;

/**
 * What charts share: the legend, the y axis, the labels and the table. It draws at the size it is
 * given, pixel for pixel, so that text is as large on a phone as on a laptop.
 */
export function Frame({ chart, axis, swatch, draw }: FrameProps): ReactNode {
  const { title, xLabel, yLabel, series, formatY = formatValue } = chart;
  const { ticks, heightOf } = axis;
  const canvas = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry!.contentRect));
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);

  function picture({ width, height }: DOMRectReadOnly): ReactNode {
    const left = CHARACTER * (1 + Math.max(1, ...ticks.map((tick) => formatY(tick).length)));
    const right = width - MARGIN.right;
    const bottom = height - MARGIN.bottom;
    const y = (value: number): number => bottom - heightOf(value) * (bottom - MARGIN.top);
    return (
      <svg role="img" aria-label={title} width={width} height={height}>
        <text className={styles.label} y={12}>
          {yLabel}
        </text>
        <text className={styles.label} x={(left + right) / 2} y={height - 4} textAnchor="middle">
          {xLabel}
        </text>
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line className={styles.rule} x1={left} x2={right} />
            <text x={left - 6} dy="0.32em" textAnchor="end">
              {formatY(tick)}
            </text>
          </g>
        ))}
        {draw({ left, right, top: MARGIN.top, bottom, y })}
        <line className={styles.axis} x1={left} x2={right} y1={bottom} y2={bottom} />
      </svg>
    );
  }

  return (
    <div className={styles.chart}>
      <div ref={canvas} className={styles.canvas}>
        {size && picture(size)}
      </div>
      {series.length > 1 && (
        <ul aria-hidden className={styles.legend}>
          {series.map((one, index) => (
            <li key={one.name}>
              <svg width={24} height={14} color={colourOf(lookOf(one, index))}>
                {swatch(lookOf(one, index))}
              </svg>
              {one.name}
            </li>
          ))}
        </ul>
      )}
      <Figures chart={chart} />
    </div>
  );
}

export function XTick({ x, plot, text }: { x: number; plot: Plot; text: string }): ReactNode {
  return (
    <text x={x} y={plot.bottom + 17} textAnchor="middle">
      {text}
    </text>
  );
}

function Figures({ chart }: { chart: ChartData<string | number> }): ReactNode {
  const { title, xLabel, xs, series, formatY = formatValue } = chart;
  return (
    <details className={styles.figures}>
      <summary>
        {t('web.ui.show-figures')} <Icon name="chevron" />
      </summary>
      <div role="group" aria-label={t('web.ui.figures', { title })} tabIndex={0}>
        <table aria-label={title} className="figures">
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
