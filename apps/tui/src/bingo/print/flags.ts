import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { Option, type Command } from 'commander';
import type { BingoFlags } from '../flags.ts';

/** The flags that cards and books share. */
export interface PdfFlags {
  readonly pdf?: string;
  readonly serials?: string;
  readonly perPage?: string;
  readonly paper?: string;
  readonly largePrint?: boolean;
  readonly url?: string;
  readonly callerSheet?: boolean;
}

export interface TicketFlags extends BingoFlags, PdfFlags {
  readonly count?: string;
  readonly from?: string;
  readonly csv?: boolean;
  readonly title?: string;
}

export function addTicketPdfFlags(command: Command): void {
  const serials = new Option('--serials <list>', t('terminal.print.flag.serials'));
  addPdfFlags(command, new Option('--pdf <file>', t('terminal.print.flag.pdf')), [
    serials.conflicts(['count', 'from']),
    new Option('--title <text>', t('terminal.print.flag.title')),
  ]);
  // A list of serials stands in for the count that the command otherwise requires.
  command.on('option:serials', () => {
    command.options.find(({ long }) => long === '--count')?.makeOptionMandatory(false);
  });
}

/** Adds `--pdf`, and after it the flags that mean nothing without it. */
export function addPdfFlags(command: Command, pdf: Option, own: readonly Option[]): void {
  const options = [
    ...own,
    new Option('--per-page <number>', t('terminal.print.flag.per-page', { format: 'uk90' })),
    new Option('--paper <size>', t('terminal.print.flag.paper', { usual: 'a4', other: 'letter' })),
    new Option('--large-print', t('terminal.print.flag.large-print')),
    new Option('--url <url>', t('terminal.print.flag.url', { variable: 'PARLOUR_URL' })),
    new Option('--no-caller-sheet', t('terminal.print.flag.no-caller-sheet')),
  ];
  for (const option of [pdf, ...options]) command.addOption(option);
  command.hook('preAction', () => {
    const stray = options.find(
      (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
    );
    if (stray && !('pdf' in command.opts())) {
      const why = phrase('terminal.print.needs-pdf', { flag: stray.long!, needed: '--pdf' });
      throw errorOf('needs-pdf', why);
    }
  });
}
