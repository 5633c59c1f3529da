import { counted, formatNumber } from '@parlour/engine/internal/shared';
import {
  describeComparison,
  formatMean,
  STRATEGIES,
  type Solution,
  type SolveRequest,
} from '@parlour/engine/internal/solver';
import { painterFor } from '../../cli/paint.ts';
import { formatHistogram } from '../histogram.ts';

const WIDEST = 72;

export function formatSolution(request: SolveRequest, solution: Solution): string {
  const { strategy, clues } = request;
  const { secrets, total, worst, distribution, tree } = solution;
  const paint = painterFor(process.stdout);
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST);
  const facts = {
    Rules: describeComparison(request),
    Strategy: `${strategy}: ${STRATEGIES[strategy].toLowerCase()}`,
    [clues.length > 0 ? 'Next guess' : 'First guess']: paint('bold', tree.guess),
  };
  const totals = {
    Total: `${paint('bold', counted(total, 'guess', 'guesses'))} for ${counted(secrets, 'secret')}`,
    Mean: formatMean(solution),
    Worst: formatNumber(worst),
  };
  const linesOf = (entries: Record<string, string>): string[] =>
    Object.entries(entries).map(([name, value]) => paint('muted', name.padEnd(13)) + value);
  return [
    ...linesOf(facts),
    '',
    paint('muted', 'Secrets found with each number of guesses'),
    ...formatHistogram(distribution, width, paint),
    '',
    ...linesOf(totals),
  ].join('\n');
}
