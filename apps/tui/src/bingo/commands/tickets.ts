import { parseWholeNumber, unwrap } from '@parlour/engine';
import {
  dealTickets,
  MAX_SERIES,
  MAX_TICKETS,
  parseFormat,
  ticketsAsCsv,
  ticketsAsText,
  type Format,
  type SerialTicket,
} from '@parlour/engine/internal/bingo';
import { formatNumber } from '@parlour/engine/internal/shared';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { Command, Option } from 'commander';
import { FORCE, JSON_OUTPUT, SEED } from '../../cli/flags.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { FORMAT } from '../flags.ts';
import { addPdfFlags, type TicketFlags } from '../print/flags.ts';

export const examples = {
  'bingo tickets --count 3': 'Print three tickets',
  'bingo tickets --count 100 --seed friday': "Print that lottery's tickets",
  'bingo tickets --count 6 --format uk90': 'Print a strip of 90-ball tickets',
  'bingo tickets --count 20 --from 101 --seed a': 'Add to a series',
  'bingo tickets --count 30 --csv': 'Make tickets for a spreadsheet',
  'bingo tickets --count 120 --pdf cards.pdf': 'Make cards for a printer',
};

export const command = new Command()
  .requiredOption('--count <number>', `how many tickets, up to ${formatNumber(MAX_SERIES)}`)
  .option('--from <serial>', 'the first serial (default: 1)')
  .option(...FORMAT)
  .option(...SEED)
  .addOption(new Option('--csv', 'print a table with one ticket a line').conflicts('json'))
  .option(...JSON_OUTPUT)
  .option(...FORCE)
  .action(async (flags: TicketFlags) => {
    const format = unwrap(parseFormat(flags.format));
    const seed = flags.seed ?? freshSeed();
    const tickets =
      flags.pdf === undefined
        ? deal(format, seed, flags)
        : await (await import('../print/command.ts')).printTickets(flags, seed, flags.pdf);
    if (flags.json) return printJson({ format: format.id, seed, tickets });
    if (flags.csv) print(ticketsAsCsv(format, tickets));
    else if (flags.pdf === undefined) print(ticketsAsText(format, tickets));
    if (flags.seed === undefined) tell(`To get these tickets again, add --seed ${seed}`);
  });

addPdfFlags(command);

function deal(format: Format, seed: Seed, flags: TicketFlags): SerialTicket[] {
  const count = unwrap(parseWholeNumber(flags.count, 'The number of tickets', 1, MAX_SERIES));
  const lastStart = MAX_TICKETS - count + 1;
  const from = unwrap(parseWholeNumber(flags.from ?? 1, 'The first serial', 1, lastStart));
  return dealTickets(format, seed, count, from);
}
