import {
  coloursFor,
  isInColours,
  readBox,
  readColours,
} from '@parlour/client/internal/bulls-and-cows';
import { unwrap } from '@parlour/engine';
import { parseRules, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { Command } from 'commander';
import { askFor, parseChoice } from './choice.ts';
import { openTalk } from './talk.ts';

const RULE_FLAGS = ['rules', 'length', 'symbols', 'repeats'];

/**
 * Takes `--colours` out of a command's flags. With no rules named, it means `pegs`, as a `code` in
 * colours does. A box sets the number of symbols unless a flag does, and allows repeats as `pegs` does.
 */
export async function takeColours(command: Command, code = ''): Promise<void> {
  const flags = command.opts<Record<string, unknown> & { colours?: string }>();
  const { colours } = flags;
  delete flags.colours;
  const isOpen = !RULE_FLAGS.some((name) => name in flags);
  if (colours === undefined) {
    const [guess = ''] = code.split(/[=:]/);
    if (!isOpen || !isInColours(guess)) return;
    if (!(await isInPegs(guess))) throw rulesNeeded(guess);
    flags.rules = 'pegs';
    return;
  }
  const isBox = !/^\s*(on|off)\s*$/i.test(colours);
  const symbols = isBox ? unwrap(readBox(colours)).length : 0;
  if (symbols > 1 && !('rules' in flags || 'symbols' in flags)) {
    Object.assign(flags, { symbols: String(symbols), repeats: true });
  } else if (isOpen) flags.rules = 'pegs';
  const rules = unwrap(parseRules(flags));
  askFor(rules, unwrap(parseChoice(rules, colours)));
}

/** Whether a code is in the usual six colours, or in the device's own. */
async function isInPegs(code: string): Promise<boolean> {
  const { pegs } = RULE_SETS;
  return readColours(coloursFor(pegs), code).ok || (await openTalk(pegs)).read(code).ok;
}

function rulesNeeded(code: string): Error {
  // eslint-disable-next-line no-restricted-syntax -- Flags are not translated.
  const flags = { words: '--rules words', colours: '--colours', hexadecimal: '--symbols 16' };
  return errorOf(
    'no-rules',
    phrase('terminal.bulls.name-rules', { given: quoted(code), ...flags }),
  );
}
