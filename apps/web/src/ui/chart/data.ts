import { formatNumber } from '@parlour/messages';

export interface Series {
  readonly name: string;
  /** One for each x. A gap is `undefined`. */
  readonly values: readonly (number | undefined)[];
  /** Which of the six looks it has, if not that of its place in the list. */
  readonly look?: number;
}

export interface ChartData<X> {
  /** Names the picture and its table for a screen reader. It is not drawn. */
  readonly title: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly xs: readonly X[];
  readonly series: readonly Series[];
  /** Writes a value, on the axis and in the table. */
  readonly formatY?: (value: number) => string;
}

const LOOKS = 6;

/** A series' look, which picks its colour and also its hatching or its dashes. */
export function lookOf({ look }: Series, index: number): number {
  return (look ?? index) % LOOKS;
}

export function colourOf(look: number): string {
  return `var(--series-${look})`;
}

export function valuesOf(series: readonly Series[]): number[] {
  return series.flatMap(({ values }) => values.filter((value) => value !== undefined));
}

export function formatValue(value: number): string {
  return formatNumber(value, Number.isInteger(value) ? {} : { maximumSignificantDigits: 6 });
}
