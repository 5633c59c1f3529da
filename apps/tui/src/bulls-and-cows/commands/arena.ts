import { existsSync } from 'node:fs';
import { unwrap } from '@parlour/engine';
import {
  ARENA_OPTIONS,
  enterTree,
  parseArenaRequest,
  runArena,
  type ArenaRequest,
  type Entrant,
} from '@parlour/engine/internal/arena';
import {
  errorOf,
  pickOptions,
  printable,
  readJson,
  shorten,
} from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { commandWith, JSON_OUTPUT, SEED, type CommonFlags } from '../../cli/flags.ts';
import { readText } from '../../cli/input.ts';
import { print, printJson } from '../../cli/output.ts';
import { reportTenths } from '../../cli/progress.ts';
import { enterProgram } from '../arena/program.ts';
import { formatResults } from '../arena/results.ts';
import { canShowProgress, withProgressLine } from '../solver/progress-line.ts';
import { solveOnThreads } from '../solver/threads.ts';

interface Flags extends CommonFlags {
  readonly bot?: string[];
  readonly tree?: string[];
}

const MAX_TREE_BYTES = 64 * 1024 * 1024;
const LONGEST_LABEL = 24;

export const examples = {
  'bulls arena --bot "node bot.js"': t('terminal.arena.example.one'),
  'bulls arena --rules pegs --bot ./old ./new': t('terminal.arena.example.two'),
  'bulls arena --bot tree.json': t('terminal.arena.example.tree'),
};

export const command = commandWith(ARENA_OPTIONS)
  .option('--bot <command...>', t('terminal.arena.flag.bot'))
  .option('--tree <file...>', t('terminal.arena.flag.tree'))
  .option(...SEED)
  .option(...JSON_OUTPUT)
  .action(async (flags: Flags) => {
    const { bot: bots = [], tree: trees = [], seed } = flags;
    const request = unwrap(parseArenaRequest(pickOptions(ARENA_OPTIONS, flags)));
    if (bots.length + trees.length === 0 || bots.some((bot) => bot.trim() === '')) {
      throw errorOf('no-bot', phrase('terminal.arena.no-bot', { flag: '--bot ./bot' }));
    }
    const entrants: Entrant[] = [];
    for (const bot of bots) entrants.push(namesTree(bot) ? await readTree(bot) : enterProgram(bot));
    for (const file of trees) entrants.push(await readTree(file));
    // A bot could read the seed in the list of processes.
    process.title = 'parlour';
    const result = await run(request, entrants, seed);
    if (flags.json) printJson(result);
    else print(formatResults(request, result.bots));
  });

/** A command may end in `.json` too, but has a space before that. */
function namesTree(bot: string): boolean {
  return /\.json$/i.test(bot) && (!/\s/.test(bot) || existsSync(bot));
}

async function readTree(file: string): Promise<Entrant> {
  const tree = readJson(await readText(file, MAX_TREE_BYTES));
  const what = file === '-' ? phrase('terminal.cli.the-input') : `"${printable(file)}"`;
  if (tree === undefined) throw errorOf('not-json', phrase('terminal.arena.not-json', { what }));
  return unwrap(enterTree(file, tree, what));
}

function run(
  request: ArenaRequest,
  entrants: readonly Entrant[],
  seed: string | undefined,
): ReturnType<typeof runArena> {
  const labelOf = (name: string): string => shorten(printable(name), LONGEST_LABEL);
  if (!canShowProgress()) {
    const report = reportTenths();
    const onProgress = (name: string, done: number): void => report(printable(name), done);
    return runArena(request, entrants, { seed, onProgress });
  }
  return withProgressLine((report) =>
    runArena(request, entrants, {
      seed,
      onProgress: (name, done) => report(done, labelOf(name)),
      solver: (asked, onProgress) =>
        solveOnThreads({ request: asked, scalar: false }, 1, onProgress),
    }),
  );
}
