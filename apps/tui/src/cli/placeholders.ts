import { phrase, say, type Phrase } from '@parlour/messages';

/** What stands for a value in a command's usage. Commands write these in English, as `<file>`. */
const NAMES: Readonly<Record<string, Phrase>> = {
  address: phrase('terminal.cli.placeholder.address'),
  clues: phrase('terminal.cli.placeholder.clues'),
  code: phrase('terminal.cli.placeholder.code'),
  command: phrase('terminal.cli.placeholder.command'),
  deck: phrase('terminal.cli.placeholder.deck'),
  file: phrase('terminal.cli.placeholder.file'),
  game: phrase('terminal.cli.placeholder.game'),
  guess: phrase('terminal.cli.placeholder.guess'),
  guesses: phrase('terminal.cli.placeholder.guesses'),
  hash: phrase('terminal.cli.placeholder.hash'),
  id: phrase('terminal.cli.placeholder.id'),
  list: phrase('terminal.cli.placeholder.list'),
  name: phrase('terminal.cli.placeholder.name'),
  number: phrase('terminal.cli.placeholder.number'),
  options: phrase('terminal.cli.placeholder.options'),
  origin: phrase('terminal.cli.placeholder.origin'),
  secret: phrase('terminal.cli.placeholder.secret'),
  serial: phrase('terminal.cli.placeholder.serial'),
  series: phrase('terminal.cli.placeholder.series'),
  size: phrase('terminal.cli.placeholder.size'),
  style: phrase('terminal.cli.placeholder.style'),
  sum: phrase('terminal.cli.placeholder.sum'),
  text: phrase('terminal.cli.placeholder.text'),
  url: phrase('terminal.cli.placeholder.url'),
};

export function nameOfPlaceholder(name: string): string {
  return say(NAMES[name] ?? name);
}

/** Flags or a line of usage, with what stands in brackets put in the reader's language. */
export function withPlaceholders(usage: string): string {
  return usage.replace(/(?<=[<[])[a-z]+(?=(\.\.\.)?[>\]])/g, nameOfPlaceholder);
}
