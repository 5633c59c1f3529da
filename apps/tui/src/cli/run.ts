import { ProblemError, unwrap } from '@parlour/engine';
import { list, say, t, type Words } from '@parlour/messages';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { CommanderError } from 'commander';
import { version } from '../../../../package.json';
import { crash } from './crash.ts';
import { commandsBelow, examplesOf, HELP } from './help.ts';
import { refuseLanguage, speakAsAsked } from './language.ts';
import { tell } from './output.ts';
import { route, wordsAfter, type CommandTable } from './route.ts';
import { describeMisuse } from './usage.ts';

/**
 * Runs a command line. Bad usage and unreadable input end in one sentence and exit code 2; any
 * other error is a {@link crash}.
 */
export function run(table: CommandTable, args: readonly string[]): Promise<void> {
  return dispatch(table, args).catch(crash);
}

async function dispatch(table: CommandTable, line: readonly string[]): Promise<void> {
  const spoken = await speakAsAsked(line);
  if (!spoken.ok) return refuse(spoken.problem);
  const args = spoken.value;
  const found = await route(table, args[0] === 'help' ? [...args.slice(1), '--help'] : args);
  const { command, path, rest } = found;
  const languages = t('terminal.flag.lang', { known: list(LANGUAGE_CODES, 'or') });
  command
    .name(`parlour ${path}`.trim())
    .description(`${say(table[path]![0])}.`)
    // Any language has been taken out of the line by now.
    .option('--lang <code>', languages, (given) => unwrap(refuseLanguage(given)))
    .version(version, '-V, --version', t('terminal.cli.flag.version'))
    .helpOption('-h, --help', t('terminal.cli.flag.help'))
    .configureHelp(HELP)
    .addHelpText('before', () => examplesOf(found))
    .addHelpText('after', () => commandsBelow(table, path))
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  try {
    await command.parseAsync(rest, { from: 'user' });
  } catch (error) {
    if (error instanceof ProblemError) refuse(error);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode !== 0) refuse(describeMisuse(error, command, wordsAfter(table, path)));
  }
}

function refuse(why: Words): void {
  tell(say(why));
  process.exitCode = 2;
}
