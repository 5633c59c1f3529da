import { scaleLinear, scaleLog } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import styles from './chart.module.css';
import { colourOf, formatValue, lookOf, valuesOf, type ChartData } from './data.ts';
import { Frame, XTick, type Axis, type Plot } from './frame.tsx';

/** What a {@link LineChart} shows. Its `xs` ascend. */
export interface LineChartProps extends ChartData<number> {
  /** Spaces the y axis by powers of ten. Zeros are then left out of the lines. */
  readonly log?: boolean;
  /** Rules a labelled line at one x, with a dot where each series has a value there. */
  readonly marker?: { readonly x: number; readonly label: string };
}

const DASHES = ['none', '8 6', '0.1 5', '12 5 0.1 5', '3 5', '8 5 0.1 5 0.1 5'];
const PIXELS_PER_TICK = 56;

/** Lines over a numeric x. Series differ in their dashes as well as in colour. */
export function LineChart({ log = false, marker, ...chart }: LineChartProps): ReactNode {
  const { xs, series } = chart;
  const isDrawn = (value: number | undefined): value is number =>
    value !== undefined && (!log || value > 0);
  const { scale, ticks } = (log ? logAxis : linearAxis)(valuesOf(series).filter(isDrawn));

  function draw(plot: Plot): ReactNode {
    const x = scaleLinear([xs[0] ?? 0, xs.at(-1) ?? 1], [plot.left, plot.right]);
    const areWhole = xs.every(Number.isInteger);
    const path = line<number | undefined>()
      .defined(isDrawn)
      .x((_, index) => x(xs[index]!))
      .y((value) => plot.y(value!));
    const isMarkerLeft = marker && x(marker.x) < (plot.left + plot.right) / 2;
    return (
      <>
        {x
          .ticks((plot.right - plot.left) / PIXELS_PER_TICK)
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

  return (
    <Frame
      chart={chart}
      scale={scale}
      ticks={ticks}
      swatch={(look) => <Stroke look={look} path="M1 7h23" />}
    >
      {draw}
    </Frame>
  );
}

function Stroke({ look, path }: { look: number; path: string }): ReactNode {
  return <path className={styles.line} d={path} strokeDasharray={DASHES[look]} />;
}

function linearAxis(values: readonly number[]): Axis {
  const scale = scaleLinear()
    .domain([Math.min(0, ...values), Math.max(0, ...values) || 1])
    .nice(4);
  return { scale, ticks: scale.ticks(4) };
}

function logAxis(values: readonly number[]): Axis {
  const powers = values.length > 0 ? values.map(Math.log10) : [0];
  const highest = Math.ceil(Math.max(...powers));
  const lowest = Math.min(Math.floor(Math.min(...powers)), highest - 1);
  const power = (exponent: number): number => Number(`1e${exponent}`);
  const exponents = scaleLinear().domain([lowest, highest]).ticks(5).filter(Number.isInteger);
  return { scale: scaleLog().domain([power(lowest), power(highest)]), ticks: exponents.map(power) };
}
