import { coloursFor, isInColours, readColours } from '@parlour/client/internal/bulls-and-cows';
import { unwrap } from '@parlour/engine';
import { parseRules, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import type { Command } from 'commander';
import { askFor, parseChoice } from './choice.ts';

const RULE_FLAGS = ['rules', 'length', 'symbols', 'repeats'];

/** Takes `--colours` out of a command's flags. With no rules named, it means `pegs`, as a `code` in colours does. */
export function takeColours(command: Command, code = ''): void {
  const flags = command.opts<Record<string, unknown> & { colours?: string }>();
  const { colours } = flags;
  delete flags.colours;
  const [guess = ''] = code.split(/[=:]/);
  const isPegs = isInColours(guess) && readColours(coloursFor(RULE_SETS.pegs), guess).ok;
  if ((colours !== undefined || isPegs) && !RULE_FLAGS.some((name) => name in flags)) {
    flags.rules = 'pegs';
  }
  if (colours === undefined) return;
  const rules = unwrap(parseRules(flags));
  askFor(rules, unwrap(parseChoice(rules, colours)));
}
