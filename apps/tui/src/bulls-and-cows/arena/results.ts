import type { ArenaRequest, Standing } from '@parlour/engine/internal/arena';
import { describeRules, formatClue } from '@parlour/engine/internal/bulls-and-cows';
import { printable, shorten, widthOf, wrapText } from '@parlour/engine/internal/shared';
import { formatMean } from '@parlour/engine/internal/solver';
import { formatNumber, say, t } from '@parlour/messages';
import { painterFor, type Paint } from '../../cli/paint.ts';

const USUAL_WIDTH = 80;
const NARROWEST_NAME = 8;
const GAP = '  ';
const NAME_COLUMN = 1;
const NONE = '–';
/** Marks the given bots, where there may be no colour. */
const MARK = '▸ ';
const SPARKS = '▁▂▃▄▅▆▇█';
/** Longer games share the last bar. */
const MOST_SPARKS = 10;

/** The standings as a table, best first, and then why each bot lost games. */
export function formatResults({ rules }: ArenaRequest, standings: readonly Standing[]): string {
  const paint = painterFor(process.stdout);
  const width = process.stdout.columns || USUAL_WIDTH;
  const ranked = standings.toSorted((one, other) => one.rank - other.rank);
  const { secrets } = ranked[0]!;
  const title = t('terminal.arena.title', { rules: describeRules(rules), secrets });
  return [
    ...wrapText(title, width).map((line) => paint('bold', line)),
    '',
    ...tableOf(ranked, width, paint),
    ...ranked.flatMap((standing) => notesOn(standing, width, paint)),
  ].join('\n');
}

function tableOf(ranked: readonly Standing[], width: number, paint: Paint): string[] {
  const optimum = ranked.find(({ builtIn, name }) => builtIn && name === 'optimal');
  const bars = Math.min(MOST_SPARKS, Math.max(1, ...ranked.map(({ worst }) => worst)));
  const heading = [
    '#',
    `  ${t('terminal.arena.bot')}`,
    t('terminal.arena.solved'),
    t('screen.solver.total'),
    ...(optimum ? [t('terminal.arena.over')] : []),
    t('screen.solver.mean'),
    t('screen.solver.worst'),
    `1…${bars}`.padEnd(bars),
  ];
  const rows = [heading, ...ranked.map((standing) => cellsOf(standing, optimum, bars))];
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]!))));
  const whole = (): number => widths.reduce((sum, each) => sum + each + GAP.length, -GAP.length);
  const excess = Math.max(0, whole() - width);
  widths[NAME_COLUMN] = Math.max(NARROWEST_NAME, widths[NAME_COLUMN]! - excess);
  const [top, ...lines] = rows.map((row) =>
    row.map((cell, column) => {
      const text = shorten(cell, widths[column]!);
      const padding = ' '.repeat(widths[column]! - widthOf(text));
      return column === NAME_COLUMN || column === row.length - 1 ? text + padding : padding + text;
    }),
  );
  return [
    paint('muted', top!.join(GAP).trimEnd()),
    paint('muted', '─'.repeat(whole())),
    ...lines.map((cells, index) => {
      const { builtIn } = ranked[index]!;
      const [figures, spark] = [cells.slice(0, -1).join(GAP), cells.at(-1)!.trimEnd()];
      const line = builtIn ? figures : paint('bold', figures);
      return spark ? line + GAP + paint(builtIn ? 'muted' : 'accent', spark) : line;
    }),
  ];
}

function cellsOf(standing: Standing, optimum: Standing | undefined, bars: number): string[] {
  const { rank, name, builtIn, secrets, solved, total, worst, sampled } = standing;
  const about = sampled ? '≈' : '';
  const figure = (text: () => string): string => (solved > 0 ? about + text() : NONE);
  const over = (best: Standing): string =>
    solved === secrets && best.solved === secrets
      ? about + formatNumber(total - best.total, { signDisplay: 'exceptZero' })
      : NONE;
  return [
    String(rank),
    (builtIn ? '  ' : MARK) + printable(name),
    formatNumber(solved),
    figure(() => formatNumber(total)),
    ...(optimum ? [over(optimum)] : []),
    figure(() => say(formatMean({ total, secrets: solved }))),
    solved > 0 ? formatNumber(worst) : NONE,
    sparkOf(standing.distribution, bars),
  ];
}

/** A bar for each number of guesses, as high as the games that took so many. */
function sparkOf(distribution: readonly number[], bars: number): string {
  const longest = distribution.slice(bars - 1).reduce((sum, games) => sum + games, 0);
  const counts = [...distribution.slice(0, bars - 1), longest];
  const most = Math.max(...counts);
  const barOf = (games: number): string =>
    games === 0 ? ' ' : SPARKS[Math.ceil((games / most) * SPARKS.length) - 1]!;
  return counts.map(barOf).join('');
}

function notesOn(standing: Standing, width: number, paint: Paint): string[] {
  const { name, builtIn, losses, sampled } = standing;
  const notes = losses.map((loss) => {
    const values = { games: loss.games, cause: loss };
    return loss.clues.length === 0 || loss.code === 'out-of-guesses'
      ? t('terminal.arena.lost', values)
      : t('terminal.arena.lost-after', { ...values, clues: loss.clues.map(formatClue).join(' ') });
  });
  if (sampled) notes.push(t('terminal.arena.sampled'));
  if (builtIn || notes.length === 0) return [];
  const lines = notes.flatMap((note) => wrapText(note, width - GAP.length));
  const title = paint(losses.length > 0 ? 'bad' : 'accent', MARK + printable(name));
  return ['', title, ...lines.map((line) => GAP + line)];
}
