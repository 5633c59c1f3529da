import { parseWholeNumber, unwrap } from '@parlour/engine';
import {
  loadWordsFor,
  ROUND_OPTIONS,
  RULE_OPTIONS,
  type RuleSetName,
} from '@parlour/engine/internal/bulls-and-cows';
import type { SomeOptions } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import type { Command } from 'commander';
import type { ReactElement } from 'react';
import { commandWith, flagOf } from '../cli/flags.ts';
import { openScreens } from '../cli/output.ts';

/**
 * A command that reads or shows codes. It takes `--colours`, and has the word list if it needs it.
 * What colours take is loaded only for that flag, or for a code with a letter.
 */
export function commandWithCodes(options: SomeOptions = RULE_OPTIONS): Command {
  return commandWith(options)
    .option('--colours <list>', t('terminal.colours.flag', { on: 'on', off: 'off' }))
    .hook('preAction', async (command) => {
      const flags = command.opts<Partial<Record<string, string>>>();
      const code = command.args[0] ?? flags.secret ?? flags.clues ?? flags.first;
      if (flags.rules === 'words') {
        flags.rules = wordRules(flags.length, code);
        delete flags.length;
      }
      await loadWordsFor(flags.rules);
      if (flags.colours === undefined && !/\p{L}/u.test(code ?? '')) return;
      await (await import('./colours/flag.ts')).takeColours(command, code);
    });
}

/** The word rules for a `--length`, or else for the word that begins a `code` or a clue. */
export function wordRules(length: string | undefined, code = ''): RuleSetName {
  const letters = length ?? (/^\s*\p{L}{5}(?!\p{L})/u.test(code) ? 5 : 4);
  const isLong = unwrap(parseWholeNumber(letters, phrase('option.length.subject'), 4, 5)) === 5;
  return isLong ? 'words5' : 'words';
}

/** As `openScreens`, and keeps what `--colours` asked for. */
export function openCodeScreens(load: () => Promise<ReactElement>): Promise<void> {
  return openScreens(async () => {
    (await import('./colours/kept.ts')).keepAsked();
    return load();
  });
}

/** Spread into `.option()`, as is `COACH`. */
export const HARD = flagOf('hard', ROUND_OPTIONS.hard);

export const COACH = ['--coach', t('terminal.coach.flag')] as const;

/** Spread into `.argument()`. */
export const CLUES = ['[clues...]', t('terminal.bulls.clues-argument')] as const;
