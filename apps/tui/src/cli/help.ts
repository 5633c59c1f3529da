import { phrase, say, t, type Phrase } from '@parlour/messages';
import { Help, type HelpConfiguration } from 'commander';
import { nameOfPlaceholder, withPlaceholders } from './placeholders.ts';
import { pathsBelow, type CommandTable, type Route } from './route.ts';

type Row = readonly [command: string, explanation: string];

const TERMINAL_WIDTH = 80;
const INDENT = ' '.repeat(6);

/** Commander names each heading by its English. */
const HEADINGS: Readonly<Record<string, Phrase>> = {
  'Usage:': phrase('terminal.cli.help.usage'),
  'Arguments:': phrase('terminal.cli.help.arguments'),
  'Options:': phrase('terminal.cli.help.options'),
};

/** Puts Commander's own words in the reader's language. */
export const HELP: HelpConfiguration = {
  // Beside a long flag, it would otherwise stop wrapping.
  minWidthToWrap: 20,
  styleTitle: (title) => say(HEADINGS[title] ?? title),
  styleUsage: withPlaceholders,
  styleOptionTerm: withPlaceholders,
  styleArgumentTerm: nameOfPlaceholder,
  optionDescription({ description, required, defaultValue, envVar }) {
    const value = required && defaultValue !== undefined && JSON.stringify(defaultValue);
    const notes = [
      value && t('terminal.cli.help.default', { value }),
      envVar && t('terminal.cli.help.variable', { name: envVar }),
    ].filter((note) => !!note);
    return notes.length > 0 ? `${description} (${notes.join(', ')})` : description;
  },
};

export function examplesOf({ examples }: Route): string {
  const rows = Object.entries(examples).map(([words, effect]): Row => [`parlour ${words}`, effect]);
  return `${t('terminal.cli.help.examples')}\n${columns(rows)}\n`;
}

export function commandsBelow(table: CommandTable, path: string): string {
  const rows = pathsBelow(table, path).map((other): Row => [
    `parlour ${other}`,
    say(table[other]![0]),
  ]);
  if (rows.length === 0) return '';
  return `\n${t('terminal.cli.help.commands', { flag: '--help' })}\n${columns(rows)}`;
}

/** Side by side if every row fits a terminal; otherwise each explanation goes under its command. */
function columns(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  const lines = rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
  if (lines.every((line) => line.length <= TERMINAL_WIDTH)) return lines.join('\n');
  const under = (text: string): string =>
    new Help().boxWrap(text, TERMINAL_WIDTH - INDENT.length).replace(/^/gm, INDENT);
  return rows.map(([left, right]) => `  ${left}\n${under(right)}`).join('\n');
}
