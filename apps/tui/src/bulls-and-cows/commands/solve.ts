import { parseWholeNumber, ProblemError, unwrap, type Problem, type Result } from '@parlour/engine';
import { parseRules } from '@parlour/engine/internal/bulls-and-cows';
import { counted, formatNumber, pickOptions } from '@parlour/engine/internal/shared';
import {
  describeComparison,
  formatMean,
  mayTakeLong,
  parseOpenPosition,
  parseSolveRequest,
  solve,
  SOLVE_OPTIONS,
  STRATEGIES,
  type Solution,
  type SolveRequest,
} from '@parlour/engine/internal/solver';
import { commandWith, FORCE, JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { consentOf, prepareFile } from '../../cli/output-file.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { painterFor } from '../../cli/paint.ts';
import { CLUES } from '../flags.ts';
import { formatHistogram } from '../histogram.ts';
import { kernelOf, type Job } from '../solver/job.ts';
import { canShowProgress, withProgressLine } from '../solver/progress-line.ts';

interface Flags extends CommonFlags {
  readonly threads?: string;
  readonly tree?: string;
  readonly scalar?: boolean;
}

/** Each thread has a cache of its own, so this also bounds the memory. */
const MAX_THREADS = 32;

export const examples = {
  'bulls solve': 'Prove the best strategy',
  'bulls solve --rules moo --threads 2': 'The same with a 0, on two cores',
  'bulls solve --rules pegs --strategy knuth': "Play out Knuth's rule",
  'bulls solve 1234=0/2 --tree tree.json': 'Save the best play after a clue',
};

export const command = commandWith(SOLVE_OPTIONS)
  .argument(...CLUES)
  .option('--threads <number>', `threads that search, 1 to ${MAX_THREADS} (default: 1)`)
  .option('--tree <file>', 'save the strategy as JSON; - is stdout')
  .option(...FORCE)
  .option('--scalar', "scan without SIMD, as the benchmark's baseline does")
  .option(...JSON_OUTPUT)
  .action(async (texts: string[], flags: Flags) => {
    const clues = unwrap(parseOpenPosition(unwrap(parseRules(flags)), texts.join(' ')));
    const request = unwrap(parseSolveRequest(pickOptions(SOLVE_OPTIONS, flags), clues));
    const threads = unwrap(
      parseWholeNumber(flags.threads ?? 1, 'The number of threads', 1, MAX_THREADS),
    );
    const file = flags.tree;
    const output =
      file === undefined ? undefined : await prepareFile('the tree', file, consentOf(flags.force));
    if (mayTakeLong(request)) {
      tell('This search may take minutes or days; --strategy entropy takes seconds.');
    }

    const result = await search({ request, scalar: flags.scalar ?? false }, threads);
    if (!result.ok) return reportUnsolvable(result.problem, flags);
    const { tree, ...figures } = result.value;
    output?.save(`${JSON.stringify(tree)}\n`);
    if (file === '-') return;
    if (flags.json) printJson({ ...figures, firstGuess: tree.guess });
    else print(formatSolution(request, result.value));
  });

const WIDEST = 72;

/** With one thread and no progress line, the main thread searches: Ctrl-C then simply kills it. */
async function search(job: Job, threads: number): Promise<Result<Solution>> {
  if (threads === 1 && !canShowProgress()) return solve(job.request, { kernel: kernelOf(job) });
  const { solveOnThreads } = await import('../solver/threads.ts');
  if (!canShowProgress()) return solveOnThreads(job, threads);
  return withProgressLine((report) => solveOnThreads(job, threads, report));
}

function reportUnsolvable(problem: Problem, { json }: Flags): void {
  if (problem.code === 'too-large') throw new ProblemError(problem);
  process.exitCode = 1;
  if (json) printJson({ problem: problem.message, code: problem.code });
  else print(problem.message);
}

function formatSolution(request: SolveRequest, solution: Solution): string {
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
