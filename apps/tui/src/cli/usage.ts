import { printable, quoted } from '@parlour/engine/internal/shared';
import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import type { Command, CommanderError } from 'commander';
import { nameOfPlaceholder, withPlaceholders } from './placeholders.ts';

/**
 * Why Commander refused a command line, and what to try. Its code gives the cause. It has no hook
 * for the flags at fault, so those are taken from between the quotes of its message.
 */
export function describeMisuse(
  error: CommanderError,
  command: Command,
  subcommands: readonly string[],
): Phrase {
  const name = command.name();
  if (error.code === 'commander.excessArguments' && subcommands.length > 0) {
    return phrase('terminal.cli.usage.unknown-command', {
      name,
      given: quoted(command.args[0]),
      known: list(subcommands, 'or'),
    });
  }
  const cause = causeOf(error, command);
  const guesses = error.message.slice(error.message.lastIndexOf("'")).match(/--[\w-]+/g);
  return guesses
    ? phrase('terminal.cli.usage.did-you-mean', {
        cause,
        count: guesses.length,
        guesses: list(guesses, ', '),
      })
    : phrase('terminal.cli.usage.see-help', { cause, command: `${name} --help` });
}

function causeOf({ code, message }: CommanderError, command: Command): Words {
  // What a person typed may hold quotes itself. Our own flags hold none.
  const typed = printable(message.slice(message.indexOf("'") + 1, message.lastIndexOf("'")));
  const [, flag = '', , other = ''] = withPlaceholders(message).split("'");
  switch (code) {
    case 'commander.unknownOption':
      return phrase('terminal.cli.usage.unknown-option', { flag: typed });
    case 'commander.missingArgument':
      return phrase('terminal.cli.usage.missing-argument', { name: nameOfPlaceholder(flag) });
    case 'commander.optionMissingArgument':
      return phrase('terminal.cli.usage.missing-value', { flag });
    case 'commander.missingMandatoryOptionValue':
      return phrase('terminal.cli.usage.missing-option', { flag });
    case 'commander.conflictingOption':
      return phrase('terminal.cli.usage.conflict', { flag, other });
    case 'commander.excessArguments':
      return phrase('terminal.cli.usage.excess-arguments', {
        expected: command.registeredArguments.length,
        given: command.args.length,
      });
    default:
      return printable(message);
  }
}
