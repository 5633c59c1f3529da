import { ProblemError } from '@parlour/engine';
import { Option, type Command } from 'commander';
import type { BingoFlags } from '../flags.ts';

export interface TicketFlags extends BingoFlags {
  readonly count?: string;
  readonly from?: string;
  readonly csv?: boolean;
  readonly pdf?: string;
  readonly serials?: string;
  readonly perPage?: string;
  readonly paper?: string;
  readonly largePrint?: boolean;
  readonly title?: string;
}

export function addPdfFlags(command: Command): void {
  const serials = new Option('--serials <list>', 'reprint these cards, such as 1-80,95');
  const options = [
    serials.conflicts(['count', 'from']),
    new Option('--per-page <number>', 'cards a page: 1, 2, 4 (default) or 6 (a uk90 strip)'),
    new Option('--paper <size>', 'a4 (default) or letter'),
    new Option('--large-print', 'bigger numbers in black, two cards a page'),
    new Option('--title <text>', 'the heading of each card'),
  ];
  command.option('--pdf <file>', 'write the tickets as cards to print');
  for (const option of options) command.addOption(option);
  // A list of serials stands in for the count that the command otherwise requires.
  command.on('option:serials', () => {
    command.options.find(({ long }) => long === '--count')?.makeOptionMandatory(false);
  });
  command.hook('preAction', () => {
    const flags = command.opts();
    const stray = options.find((option) => option.attributeName() in flags);
    if (stray && !('pdf' in flags)) {
      throw new ProblemError({ code: 'needs-pdf', message: `${stray.long} needs --pdf FILE.` });
    }
  });
}
