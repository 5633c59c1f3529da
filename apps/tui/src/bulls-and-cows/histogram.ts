import { formatNumber } from '@parlour/messages';
import { painterFor, type Paint } from '../cli/paint.ts';

export interface HistogramRow {
  readonly label: string;
  readonly bar: string;
  /** The count, and its share of all the counts. */
  readonly figures: string;
}

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const GAP = '  ';
const PERCENT = { style: 'percent', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;

/** A bar that fills a share (0 to 1) of `width` columns, padded to that width. */
export function barOf(share: number, width: number): string {
  // However rare an outcome is, it must not look like one that never happens.
  const eighths = share === 0 ? 0 : Math.max(1, Math.round(8 * width * share));
  return ('█'.repeat(eighths >> 3) + EIGHTHS[eighths % 8]).padEnd(width);
}

/** Rows for `counts`, labelled from 1, that fit `width` columns with two spaces between parts. */
export function histogramRows(counts: readonly number[], width: number): HistogramRow[] {
  const most = Math.max(1, ...counts);
  const all = counts.reduce((sum, count) => sum + count, 0) || 1;
  const labelWidth = String(counts.length).length;
  return counts.map((count, index) => {
    const label = String(index + 1).padStart(labelWidth);
    const amount = formatNumber(count).padStart(formatNumber(most).length);
    const figures = `${amount} ${percent(count / all).padStart(percent(1).length)}`;
    const room = Math.max(1, width - label.length - figures.length - 2 * GAP.length);
    return { label, bar: barOf(count / most, room), figures };
  });
}

export function formatHistogram(
  counts: readonly number[],
  width: number,
  paint: Paint = painterFor(process.stdout),
): string[] {
  return histogramRows(counts, width).map(({ label, bar, figures }) =>
    [label, paint('accent', bar), figures].join(GAP),
  );
}

/** A share (0 to 1) to one decimal place: "21.2%". */
export function percent(share: number): string {
  const isTiny = share > 0 && share < 0.0005;
  return isTiny ? `<${formatNumber(0.001, PERCENT)}` : formatNumber(share, PERCENT);
}
