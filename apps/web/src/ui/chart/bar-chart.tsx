import { useId, type ReactNode } from 'react';
import { linearAxis } from './axis.ts';
import { colourOf, formatValue, lookOf, valuesOf, type ChartData } from './data.ts';
import { CHARACTER, Frame, XTick, type Plot } from './frame.tsx';

/** Each look's strokes on a tile of 6 by 6: solid, rising, hollow, level, falling and dotted. */
const HATCHES = [
  'M0 1h6M0 3h6M0 5h6M0 2h6M0 4h6',
  'M-1 7l8-8M-1 1l2-2M5 7l2-2',
  '',
  'M0 3h6',
  'M-1-1l8 8M-1 5l2 2M5-1l2 2',
  'M.5 1.5h2M3.5 4.5h2',
];
const WIDEST_BAR = 64;
/** How much of its room a group takes, and a bar within its group. */
const GROUP_FILL = 0.86;
const BAR_FILL = 0.82;

/** Bars from zero, grouped by x. Series differ in hatching as well as in colour. */
export function BarChart(chart: ChartData<string | number>): ReactNode {
  const { xs, series, formatY = formatValue } = chart;
  const id = useId();
  // The later series may be expectations to compare the first with.
  const areCounts = valuesOf(series.slice(0, 1)).every(Number.isInteger);
  const axis = linearAxis(valuesOf(series), areCounts);
  const paint = (look: number): object => ({
    fill: `url(#${id}${look})`,
    stroke: colourOf(look),
  });

  function draw(plot: Plot): ReactNode {
    const groupWidth = (plot.right - plot.left) / xs.length;
    const barStep = Math.min((GROUP_FILL * groupWidth) / series.length, WIDEST_BAR);
    const labelWidth = CHARACTER * (1 + Math.max(...xs.map((x) => String(x).length)));
    const labelEvery = Math.ceil(labelWidth / groupWidth);
    return (
      <>
        {HATCHES.map((path, look) => (
          <pattern key={look} id={id + look} width={6} height={6} patternUnits="userSpaceOnUse">
            <rect width={6} height={6} fill={colourOf(look)} opacity={0.18} />
            <path d={path} stroke={colourOf(look)} strokeWidth={2} />
          </pattern>
        ))}
        {xs.map((x, group) => (
          <g key={x} transform={`translate(${plot.left + (group + 0.5) * groupWidth})`}>
            {series.map((one, index) => {
              const value = one.values[group];
              if (!value) return null;
              const height = Math.max(1, plot.bottom - plot.y(value));
              return (
                <rect
                  key={one.name}
                  x={(index + (1 - BAR_FILL - series.length) / 2) * barStep}
                  y={plot.bottom - height}
                  width={BAR_FILL * barStep}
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

  const swatch = (look: number): ReactNode => (
    <rect x={1} y={1} width={22} height={12} rx={2} {...paint(look)} />
  );
  return <Frame chart={chart} axis={axis} swatch={swatch} draw={draw} />;
}
