/** A limit on a figure, or on its ratio to the baseline. */
export interface Target {
  readonly on: 'figure' | 'ratio';
  readonly bound: 'at most' | 'at least';
  readonly limit: number;
}

/** A figure, with a baseline in the same unit from the same run. */
export interface Measurement {
  readonly name: string;
  readonly unit: string;
  readonly figure: number;
  readonly baseline: number;
  readonly target?: Target;
}

/** Whether a measurement meets its target, if it has one. */
export function isMet({ figure, baseline, target }: Measurement): boolean {
  if (!target) return true;
  const value = target.on === 'ratio' ? figure / baseline : figure;
  return target.bound === 'at most' ? value <= target.limit : value >= target.limit;
}

/** Measurements as a Markdown table, ready for docs/benchmarks.md. */
export function formatTable(measurements: readonly Measurement[]): string {
  const header = ['Measure', 'Figure', 'Baseline', 'Ratio', 'Target'];
  const rows = [header, ...measurements.map(cellsOf)];
  const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n');
}

function cellsOf(measurement: Measurement): string[] {
  const { name, unit, figure, baseline, target } = measurement;
  const amount = (value: number): string => `${round(value)} ${unit}`;
  const times = (value: number): string => `${round(value)}×`;
  const limit =
    target && `${target.bound} ${(target.on === 'ratio' ? times : amount)(target.limit)}`;
  const verdict = limit ? `${limit}: ${isMet(measurement) ? 'met' : 'MISSED'}` : '';
  return [name, amount(figure), amount(baseline), times(figure / baseline), verdict];
}

function round(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
