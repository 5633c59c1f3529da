import { ProblemError } from '@parlour/engine';
import { listed, printable, quote } from '@parlour/engine/internal/shared';
import { list, say, t } from '@parlour/messages';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { CommanderError } from 'commander';
import { version } from '../../../../package.json';
import { crash } from './crash.ts';
import { speakAsAsked } from './language.ts';
import { tell } from './output.ts';
import { pathsBelow, route, wordsAfter, type CommandTable, type Route } from './route.ts';

const TERMINAL_WIDTH = 80;

/**
 * Runs a command line. Bad usage and unreadable input end in one sentence and exit code 2; any
 * other error is a {@link crash}.
 */
export function run(table: CommandTable, args: readonly string[]): Promise<void> {
  return dispatch(table, args).catch(crash);
}

async function dispatch(table: CommandTable, args: readonly string[]): Promise<void> {
  const spoken = await speakAsAsked(args);
  if (!spoken.ok) {
    tell(say(spoken.problem));
    process.exitCode = 2;
    return;
  }
  const found = await route(table, args[0] === 'help' ? [...args.slice(1), '--help'] : args);
  const { command, path, rest } = found;
  const choices = wordsAfter(table, path);
  command
    .name(`parlour ${path}`.trim())
    .description(`${table[path]![0]}.`)
    .option('--lang <code>', t('terminal.flag.lang', { known: list(LANGUAGE_CODES, 'or') }))
    .version(version, '-V, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .addHelpText('before', () => examplesOf(found))
    .addHelpText('after', () => commandsBelow(table, path))
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  try {
    await command.parseAsync(rest, { from: 'user' });
  } catch (error) {
    if (error instanceof ProblemError) tell(say(error));
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return;
    else if (error.code === 'commander.excessArguments' && choices.length > 0) {
      tell(
        `${command.name()} has no command ${quote(command.args[0])}; try ${listed(choices, 'or')}.`,
      );
    } else tell(usageSentence(error, command.name()));
    process.exitCode = 2;
  }
}

/** Commander writes "error: unknown option '--sed'\n(Did you mean --seed?)". */
function usageSentence({ message }: CommanderError, name: string): string {
  const [, cause = message, guess] = /^error: (.*?)\.?(?:\n\(Did (.*)\))?$/s.exec(message) ?? [];
  const advice = guess ? `did ${guess}` : `see ${name} --help.`;
  return printable(`${cause[0]!.toUpperCase()}${cause.slice(1).replace('. E', ': e')}; ${advice}`);
}

function examplesOf({ examples }: Route): string {
  const rows = Object.entries(examples).map(([words, effect]) => [`parlour ${words}`, effect]);
  return `Examples:\n${columns(rows)}\n`;
}

function commandsBelow(table: CommandTable, path: string): string {
  const rows = pathsBelow(table, path).map((other) => [`parlour ${other}`, table[other]![0]]);
  return rows.length === 0 ? '' : `\nCommands, each with its own --help:\n${columns(rows)}`;
}

/** Side by side if every row fits a terminal; otherwise each explanation goes under its command. */
function columns(rows: readonly string[][]): string {
  const width = Math.max(...rows.map(([left]) => left!.length));
  const lines = rows.map(([left, right]) => `  ${left!.padEnd(width)}  ${right}`);
  if (lines.every((line) => line.length <= TERMINAL_WIDTH)) return lines.join('\n');
  return rows.map(([left, right]) => `  ${left}\n      ${right}`).join('\n');
}
