import type { Odds } from '@parlour/engine/internal/bingo';
import { formatNumber, t } from '@parlour/messages';
import type { Paint } from '../../cli/paint.ts';
import { clock } from '../../cli/progress.ts';

export interface ChartSpec extends Pick<Odds, 'curve' | 'calls'> {
  readonly secondsPerCall: number;
  readonly columns: number;
  /** The rows of the bars. The axis takes {@link AXIS_ROWS} more. */
  readonly rows: number;
}

export const AXIS_ROWS = 3;

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
/** Room for a share and its tick. */
const NARROWEST_GUTTER = 6;
const WIDEST_BAR = 6;
const LABEL_WIDTH = 7;
/** The share of games left off each end. */
const TAIL = 0.001;

/** A column chart of the call on which games are first won. The middle nine in ten stand out. */
export function chartLines(spec: ChartSpec, paint: Paint): string[] {
  const { curve, calls, secondsPerCall, columns, rows } = spec;
  const [callName, timeName] = [t('terminal.odds.chart.call'), t('terminal.odds.chart.time')];
  const gutter = Math.max(NARROWEST_GUTTER, callName.length + 2, timeName.length + 2);
  const room = columns - gutter - 4;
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
    return (paint('muted', label.padStart(gutter + 1)) + blocks.join('')).trimEnd();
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
        gutter + 1 + Math.floor((call - first) / callsPerBar) * width + ((thickness - 1) >> 1);
      const at = centre - ((text.length - 1) >> 1);
      return line.slice(0, at).padEnd(at) + text + line.slice(at + text.length);
    }, start);
  const axis = ruler('└'.padStart(gutter + 1) + '─'.repeat(count * width), () => '┬');
  const times = ruler(timeName, (call) => clock(call * secondsPerCall));
  return [...plot, paint('muted', axis), ruler(callName, String), paint('muted', times)];
}

function percent(share: number): string {
  return formatNumber(share, { style: 'percent', minimumFractionDigits: share < 0.0995 ? 1 : 0 });
}
