import type { Command } from 'commander';

/** What the file of a command exports. */
export interface CommandModule {
  /** The command's arguments, flags and action. */
  readonly command: Command;
  /** What opens its help: the words after `parlour`, and what they do. */
  readonly examples: Readonly<Record<string, string>>;
}

/** Commands by their path, such as `bingo check`. The path of `parlour` itself is empty. */
export type CommandTable = Readonly<
  Record<string, readonly [summary: string, load: () => Promise<CommandModule>]>
>;

/** The command that a command line asks for. */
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
  let module: CommandModule | undefined;
  const rest: string[] = [];
  for (const [index, word] of args.entries()) {
    const deeper = `${path} ${word}`.trimStart();
    if (word !== '' && !rest.includes('--') && Object.hasOwn(table, deeper)) {
      const candidate = await table[deeper]![1]();
      const before = args[index - 1];
      if (!takesValue(candidate, before) && !takesValue(module, before)) {
        [path, module] = [deeper, candidate];
        continue;
      }
    }
    rest.push(word);
  }
  return { ...(module ?? (await table['']![1]())), path, rest };
}

/** The paths of every command below `path`. */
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

function takesValue(module: CommandModule | undefined, flag: string | undefined): boolean {
  return module?.command.options.some(({ long, required }) => required && long === flag) ?? false;
}
