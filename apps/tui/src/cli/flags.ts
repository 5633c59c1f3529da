import type { Option } from '@parlour/engine';
import { flagName, type SomeOptions } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { Command } from 'commander';

export interface CommonFlags {
  readonly seed?: Seed;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly force?: boolean;
}

/** Each of these is spread into `.option()`. */
export const SEED = ['--seed <text>', t('terminal.cli.flag.seed')] as const;

export const PLAIN = ['--plain', t('terminal.cli.flag.plain')] as const;

export const FORCE = ['--force', t('terminal.cli.flag.force')] as const;

export const JSON_OUTPUT = ['--json', t('terminal.cli.flag.json')] as const;

export function commandWith(options: SomeOptions): Command {
  const command = new Command();
  for (const [name, option] of Object.entries(options)) {
    if (option.help) command.option(...flagOf(name, option));
  }
  return command;
}

/** One option's flag, to spread into `.option()`. */
export function flagOf(name: string, option: Option): [flag: string, help: string] {
  const flag = `--${flagName(name)}`;
  const help = say(option.help ?? '');
  if (option.kind === 'switch') return [flag, help];
  if (option.kind === 'number') {
    const [low, high] = option.range;
    return [
      `${flag} <number>`,
      option.explain ? t('terminal.cli.flag.with-range', { help, low, high }) : help,
    ];
  }
  if (option.kind !== 'text') return [`${flag} <name>`, help];
  const argument = say(option.argument ?? 'text');
  const { bare } = option;
  return [bare ? `${flag} [${argument}]` : `${flag} <${argument}>`, help];
}
