import type { Phrase } from '@parlour/messages';
import type { Command } from 'commander';

export interface CommandModule {
  /** The command's arguments, flags and action. */
  readonly command: Command;
  /** What opens its help: the words after `parlour`, and what they do. */
  readonly examples: Readonly<Record<string, string>>;
}

/** Commands by their path, such as `bingo check`. The path of `parlour` itself is empty. */
export type CommandTable = Readonly<
  Record<string, readonly [summary: Phrase, load: () => Promise<CommandModule>]>
>;

export interface Route extends CommandModule {
  readonly path: string;
  /** The command line without the words of the path. */
  readonly rest: readonly string[];
}

/**
 * Picks the command's words out of a command line, wherever they stand among the flags, so that
 * every flag goes to the one command that runs. In `bingo --seed lottery`, `lottery` is the seed.
 */
export async function route(table: CommandTable, args: readonly string[]): Promise<Route> {
  let path = '';
  const rest: string[] = [];
  for (const [index, word] of args.entries()) {
    const deeper = `${path} ${word}`.trimStart();
    const namesCommand = word !== '' && !rest.includes('--') && Object.hasOwn(table, deeper);
    if (namesCommand && !(await takesValue(table, [path, deeper], args[index - 1]))) path = deeper;
    else rest.push(word);
  }
  return { ...(await table[path]![1]()), path, rest };
}

export function pathsBelow(table: CommandTable, path: string): string[] {
  return Object.keys(table).filter(
    (other) => other !== path && `${other} `.startsWith(prefix(path)),
  );
}

/** The words that can follow `path` to name another command. */
export function wordsAfter(table: CommandTable, path: string): string[] {
  const endings = pathsBelow(table, path).map((other) => other.slice(prefix(path).length));
  return endings.filter((ending) => !ending.includes(' '));
}

function prefix(path: string): string {
  return path === '' ? '' : `${path} `;
}

/** Whether any of these commands reads a value after `word`. Loads them only if it is a flag. */
async function takesValue(table: CommandTable, paths: string[], word = ''): Promise<boolean> {
  if (!word.startsWith('--')) return false;
  const modules = await Promise.all(paths.map((path) => table[path]![1]()));
  const flags = modules.flatMap(({ command }) => command.options);
  return flags.some(({ long, required }) => required && long === word);
}
