import { ticks } from 'd3-array';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import { linearAxis, logAxis, shareOf } from './axis.ts';
import styles from './chart.module.css';
import { colourOf, formatValue, lookOf, valuesOf, type ChartData } from './data.ts';
import { Frame, XTick, type Plot } from './frame.tsx';

/** What a {@link LineChart} shows. Its `xs` ascend. */
export interface LineChartProps extends ChartData<number> {
  /** Spaces the y axis by powers of ten. Zeros are then left out of the lines. */
  readonly log?: boolean;
  /** Rules a labelled line at one x, with a dot where each series has a value there. */
  readonly marker?: { readonly x: number; readonly label: string };
}

const DASHES = ['none', '8 6', '0.1 5', '12 5 0.1 5', '3 5', '8 5 0.1 5 0.1 5'];
const PIXELS_PER_TICK = 56;

export function LineChart({ log = false, marker, ...chart }: LineChartProps): ReactNode {
  const { xs, series } = chart;
  const isDrawn = (value: number | undefined): value is number =>
    value !== undefined && (!log || value > 0);
  const axis = (log ? logAxis : linearAxis)(valuesOf(series).filter(isDrawn));

  function draw(plot: Plot): ReactNode {
    const [first, last, width] = [xs[0] ?? 0, xs.at(-1) ?? 1, plot.right - plot.left];
    const x = (value: number): number => plot.left + width * shareOf(value, first, last);
    const areWhole = xs.every(Number.isInteger);
    const path = line<number | undefined>()
      .defined(isDrawn)
      .x((_, index) => x(xs[index]!))
      .y((value) => plot.y(value!));
    const isMarkerLeft = marker && x(marker.x) < (plot.left + plot.right) / 2;
    return (
      <>
        {ticks(first, last, width / PIXELS_PER_TICK)
          .filter((tick) => !areWhole || Number.isInteger(tick))
          .map((tick) => (
            <XTick key={tick} x={x(tick)} plot={plot} text={formatValue(tick)} />
          ))}
        {series.map((one, index) => {
          const look = lookOf(one, index);
          const marked = marker && one.values[xs.indexOf(marker.x)];
          return (
            <g key={one.name} color={colourOf(look)}>
              <Stroke look={look} path={path(one.values) ?? ''} />
              {marker && isDrawn(marked) && (
                <circle cx={x(marker.x)} cy={plot.y(marked)} r={4.5} fill="currentColor" />
              )}
            </g>
          );
        })}
        {marker && (
          <g className={styles.marker} transform={`translate(${x(marker.x)})`}>
            <line y1={plot.top - 12} y2={plot.bottom} />
            <text
              x={isMarkerLeft ? 5 : -5}
              y={plot.top - 3}
              textAnchor={isMarkerLeft ? 'start' : 'end'}
            >
              {marker.label}
            </text>
          </g>
        )}
      </>
    );
  }

  const swatch = (look: number): ReactNode => <Stroke look={look} path="M1 7h23" />;
  return <Frame chart={chart} axis={axis} swatch={swatch} draw={draw} />;
}

function Stroke({ look, path }: { look: number; path: string }): ReactNode {
  return <path className={styles.line} d={path} strokeDasharray={DASHES[look]} />;
}
