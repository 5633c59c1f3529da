import type { Odds } from '@parlour/engine/internal/bingo';
import type { Paint } from '../../cli/paint.ts';
import { clock } from '../../cli/progress.ts';

export interface ChartSpec extends Pick<Odds, 'curve' | 'calls'> {
  readonly secondsPerCall: number;
  readonly columns: number;
  /** The rows of the bars. The axis takes {@link AXIS_ROWS} more. */
  readonly rows: number;
}

export const CHART_TITLE = 'Share of games won on each call';

export const AXIS_ROWS = 3;

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const GUTTER = 6;
const WIDEST_BAR = 6;
const LABEL_WIDTH = 7;
/** The share of games left off each end. */
const TAIL = 0.001;

/** A column chart of the call on which games are first won. The middle nine in ten stand out. */
export function chartLines(spec: ChartSpec, paint: Paint): string[] {
  const { curve, calls, secondsPerCall, columns, rows } = spec;
  const room = columns - GUTTER - 4;
  const pastTail = curve.findIndex((chance) => chance > TAIL);
  const first = Math.max(1, pastTail);
  const last = curve.findIndex((chance) => chance >= 1 - TAIL);
  const callsPerBar = Math.ceil((last - first + 1) / room);
  const count = Math.ceil((last - first + 1) / callsPerBar);
  const width = Math.min(WIDEST_BAR, Math.floor(room / count));
  const thickness = width > 2 ? width - 1 : width;
  const bars = Array.from({ length: count }, (_, index) => {
    const from = first + index * callsPerBar;
    const to = Math.min(from + callsPerBar, curve.length) - 1;
    const share = (curve[to]! - curve[from - 1]!) / (to - from + 1);
    return { share, isUsual: to >= calls.early && from <= calls.late };
  });
  const tallest = Math.max(...bars.map(({ share }) => share));

  const plot = Array.from({ length: rows }, (_, row) => {
    const level = rows - row;
    const hasLabel = row === 0 || (row % 3 === 0 && level > 1);
    const label = hasLabel ? `${percent((tallest * level) / rows)} ┤` : '│';
    const blocks = bars.map(({ share, isUsual }) => {
      const eighths = Math.max(1, Math.round((8 * rows * share) / tallest)) - 8 * (level - 1);
      const block = EIGHTHS[Math.max(0, Math.min(8, eighths))]!.repeat(thickness).padEnd(width);
      return eighths <= 0 ? block : paint(isUsual ? 'accent' : 'muted', block);
    });
    return (paint('muted', label.padStart(GUTTER + 1)) + blocks.join('')).trimEnd();
  });

  const step = [1, 2, 5, 10].find((step) => (step * width) / callsPerBar >= LABEL_WIDTH) ?? 20;
  const multiples = curve
    .map((_, call) => call)
    .filter((call) => call >= first && call <= last && call % step === 0);
  const ticks = multiples.length > 0 ? multiples : [calls.median];
  const ruler = (start: string, label: (call: number) => string): string =>
    ticks.reduce((line, call) => {
      const text = label(call);
      const centre =
        GUTTER + 1 + Math.floor((call - first) / callsPerBar) * width + ((thickness - 1) >> 1);
      const at = centre - ((text.length - 1) >> 1);
      return line.slice(0, at).padEnd(at) + text + line.slice(at + text.length);
    }, start);
  const axis = ruler('└'.padStart(GUTTER + 1) + '─'.repeat(count * width), () => '┬');
  const times = ruler('time', (call) => clock(call * secondsPerCall));
  return [...plot, paint('muted', axis), ruler('call', String), paint('muted', times)];
}

function percent(share: number): string {
  return `${(100 * share).toFixed(share < 0.0995 ? 1 : 0)}%`;
}
