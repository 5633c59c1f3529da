import { scaleBand, scaleLinear } from 'd3-scale';
import { useId, type ReactNode } from 'react';
import styles from './chart.module.css';
import { colourOf, formatValue, lookOf, valuesOf, type ChartData } from './data.ts';
import { CHARACTER, Frame, XTick, type Plot } from './frame.tsx';

/** What a {@link BarChart} shows: a group of bars for each x. */
export type BarChartProps = ChartData<string | number>;

/** Each look's strokes on a tile of 6 by 6: solid, rising, hollow, level, falling and dotted. */
const HATCHES = [
  'M0 1h6M0 3h6M0 5h6M0 2h6M0 4h6',
  'M-1 7l8-8M-1 1l2-2M5 7l2-2',
  '',
  'M0 3h6',
  'M-1-1l8 8M-1 5l2 2M5-1l2 2',
  'M.5 1.5h2M3.5 4.5h2',
];
const WIDEST_BAR = 56;

/** Bars from zero, grouped by x. Series differ in hatching as well as in colour. */
export function BarChart(chart: BarChartProps): ReactNode {
  const { xs, series, formatY = formatValue } = chart;
  const id = useId();
  const values = valuesOf(series);
  const scale = scaleLinear([0, Math.max(0, ...values) || 1], [0, 1]).nice(4);
  // The later series may be expectations to compare the first with.
  const areCounts = valuesOf(series.slice(0, 1)).every(Number.isInteger);
  const ticks = scale.ticks(4).filter((tick) => !areCounts || Number.isInteger(tick));
  const paint = (look: number): object => ({
    className: styles.bar,
    fill: `url(#${id}${look})`,
    stroke: colourOf(look),
  });

  function draw(plot: Plot): ReactNode {
    const groups = scaleBand(xs.keys(), [plot.left, plot.right]).padding(0.16);
    const width = Math.min(groups.bandwidth(), WIDEST_BAR * series.length);
    const bars = scaleBand(series.keys(), [-width / 2, width / 2]).paddingInner(0.22);
    const labelWidth = CHARACTER * (1 + Math.max(...xs.map((x) => String(x).length)));
    const labelEvery = Math.ceil(labelWidth / groups.step());
    return (
      <>
        {HATCHES.map((path, look) => (
          <pattern key={look} id={id + look} width={6} height={6} patternUnits="userSpaceOnUse">
            <rect width={6} height={6} fill={colourOf(look)} opacity={0.18} />
            <path d={path} stroke={colourOf(look)} strokeWidth={2} />
          </pattern>
        ))}
        {xs.map((x, group) => (
          <g key={x} transform={`translate(${groups(group)! + groups.bandwidth() / 2})`}>
            {series.map((one, index) => {
              const value = one.values[group];
              if (!value) return null;
              const height = Math.max(1, plot.bottom - plot.y(value));
              return (
                <rect
                  key={one.name}
                  x={bars(index)}
                  y={plot.bottom - height}
                  width={bars.bandwidth()}
                  height={height}
                  rx={1.5}
                  {...paint(lookOf(one, index))}
                >
                  <title>{`${one.name}, ${x}: ${formatY(value)}`}</title>
                </rect>
              );
            })}
            {group % labelEvery === 0 && <XTick x={0} plot={plot} text={String(x)} />}
          </g>
        ))}
      </>
    );
  }

  return (
    <Frame
      chart={chart}
      scale={scale}
      ticks={ticks}
      swatch={(look) => <rect x={1} y={1} width={22} height={12} rx={2} {...paint(look)} />}
    >
      {draw}
    </Frame>
  );
}
