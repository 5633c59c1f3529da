import { parseWholeNumber, ProblemError, unwrap, type Problem, type Result } from '@parlour/engine';
import { formatClue, parseRules, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions } from '@parlour/engine/internal/shared';
import {
  describeComparison,
  firstGuessOf,
  formatMean,
  formatTree,
  mayTakeLong,
  parseOpenPosition,
  parseSolveRequest,
  QUICK_STRATEGY,
  solvePacked,
  SOLVE_OPTIONS,
  STRATEGIES,
  type PackedSolution,
  type SolveRequest,
} from '@parlour/engine/internal/solver';
import { formatNumber, lower, phrase, say, t } from '@parlour/messages';
import { FORCE, JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { consentOf, prepareFile } from '../../cli/output-file.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { painterFor } from '../../cli/paint.ts';
import type { Talk } from '../colours/talk.ts';
import { CLUES, commandWithCodes } from '../flags.ts';
import { formatHistogram } from '../histogram.ts';
import { kernelOf, type Job } from '../solver/job.ts';
import { canShowProgress, withProgressLine } from '../solver/progress-line.ts';

interface Flags extends CommonFlags {
  readonly first?: string;
  readonly threads?: string;
  readonly tree?: string;
  readonly scalar?: boolean;
}

/** Each thread has a cache of its own, so this also bounds the memory. */
const MAX_THREADS = 32;

export const examples = {
  'bulls solve': t('terminal.solver.example.prove'),
  'bulls solve --rules moo --threads 2': t('terminal.solver.example.threads'),
  'bulls solve --rules pegs --strategy knuth': t('terminal.solver.example.knuth'),
  'bulls solve --rules pegs --first 1122': t('terminal.solver.example.first'),
  'bulls solve 1234=0/2 --tree tree.json': t('terminal.solver.example.tree'),
};

export const command = commandWithCodes(SOLVE_OPTIONS)
  .argument(...CLUES)
  .option('--threads <number>', t('terminal.solver.flag.threads', { most: MAX_THREADS }))
  .option('--tree <file>', t('terminal.solver.flag.tree'))
  .option(...FORCE)
  .option('--scalar', t('terminal.solver.flag.scalar'))
  .option(...JSON_OUTPUT)
  .action(async (texts: string[], flags: Flags) => {
    const rules = unwrap(parseRules(flags));
    const { line, first, talk } = await inSymbols(rules, texts.join(' '), flags.first);
    const clues = unwrap(parseOpenPosition(rules, line));
    const request = unwrap(
      parseSolveRequest(pickOptions(SOLVE_OPTIONS, { ...flags, first }), clues),
    );
    const threads = unwrap(
      parseWholeNumber(flags.threads ?? 1, phrase('terminal.solver.threads'), 1, MAX_THREADS),
    );
    const file = flags.tree;
    const output =
      file === undefined
        ? undefined
        : await prepareFile(phrase('terminal.solver.the-tree'), file, consentOf(flags.force));
    if (mayTakeLong(request)) {
      tell(t('terminal.solver.may-take-long', { flag: `--strategy ${QUICK_STRATEGY}` }));
    }

    const result = await search({ request, scalar: flags.scalar ?? false }, threads);
    if (!result.ok) return reportUnsolvable(result.problem, flags);
    const { tree, ...figures } = result.value;
    output?.save(`${formatTree(tree)}\n`);
    if (file === '-') return;
    if (flags.json) printJson({ ...figures, firstGuess: firstGuessOf(tree) });
    else print(formatSolution(request, result.value, talk));
  });

const WIDEST = 72;

interface Opening {
  readonly line: string;
  readonly first: string | undefined;
  readonly talk?: Talk;
}

/** The clues and the first guess, which may be in colours. What reads those is loaded only for them. */
async function inSymbols(rules: Rules, line: string, first?: string): Promise<Opening> {
  const isAsked = command.getOptionValueSource('colours') !== undefined;
  if (!isAsked && !/\p{L}/u.test(line + (first ?? ''))) return { line, first };
  const talk = await (await import('../colours/talk.ts')).openTalk(rules);
  if (!talk.known) return { line, first };
  const clues = unwrap(talk.parseClues(line));
  return {
    line: clues.map(formatClue).join(' '),
    first: first && unwrap(talk.parseCode(first)),
    talk,
  };
}

/** With one thread and no progress line, the main thread searches: Ctrl-C then simply kills it. */
async function search(job: Job, threads: number): Promise<Result<PackedSolution>> {
  if (threads === 1 && !canShowProgress())
    return solvePacked(job.request, { kernel: kernelOf(job) });
  const { solveOnThreads } = await import('../solver/threads.ts');
  if (!canShowProgress()) return solveOnThreads(job, threads);
  return withProgressLine((report) => solveOnThreads(job, threads, report));
}

function reportUnsolvable(problem: Problem, { json }: Flags): void {
  if (problem.code === 'too-large') throw new ProblemError(problem);
  process.exitCode = 1;
  if (json) printJson({ problem: problem.message, code: problem.code });
  else print(say(problem));
}

type Fact = readonly [label: string, value: string];

function formatSolution(request: SolveRequest, solution: PackedSolution, talk?: Talk): string {
  const { strategy, clues } = request;
  const { secrets, total, worst, distribution, tree } = solution;
  const paint = painterFor(process.stdout);
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST);
  const openings = [t('screen.solver.first-guess'), t('screen.solver.next-guess')];
  const guesses = paint('bold', t('terminal.solver.guesses', { total }));
  const first = talk?.write(firstGuessOf(tree)) ?? firstGuessOf(tree);
  const shown = request.first ? { ...request, first } : request;
  const facts: Fact[] = [
    [t('terminal.solver.rules'), say(describeComparison(shown))],
    [t('screen.solver.strategy'), `${strategy}: ${say(lower(STRATEGIES[strategy]))}`],
    [openings[clues.length > 0 ? 1 : 0]!, paint('bold', first)],
  ];
  const totals: Fact[] = [
    [t('screen.solver.total'), t('terminal.solver.total', { guesses, secrets })],
    [t('screen.solver.mean'), say(formatMean(solution))],
    [t('screen.solver.worst'), formatNumber(worst)],
  ];
  // The values start in one column, with clues or without.
  const labels = [...openings, ...[...facts, ...totals].map(([label]) => label)];
  const indent = Math.max(...labels.map(({ length }) => length)) + 2;
  const linesOf = (entries: readonly Fact[]): string[] =>
    entries.map(([label, value]) => paint('muted', label.padEnd(indent)) + value);
  return [
    ...linesOf(facts),
    '',
    paint('muted', t('screen.solver.histogram')),
    ...formatHistogram(distribution, width, paint),
    '',
    ...linesOf(totals),
  ].join('\n');
}
