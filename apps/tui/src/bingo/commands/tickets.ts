import { dealTickets, MAX_SERIES } from '@parlour/engine/bingo/deal';
import { ticketsAsCsv, ticketsAsText } from '@parlour/engine/bingo/files/write';
import { parseFormat } from '@parlour/engine/bingo/formats';
import { MAX_TICKETS } from '@parlour/engine/bingo/lottery-config';
import { parseWholeNumber } from '@parlour/engine/input';
import { unwrap } from '@parlour/engine/result';
import { formatNumber } from '@parlour/engine/words';
import { freshSeed } from '@parlour/rng/seed';
import { Command, Option } from 'commander';
import { JSON_OUTPUT, SEED } from '../../cli/flags.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { FORMAT, type BingoFlags } from '../flags.ts';

interface Flags extends BingoFlags {
  readonly count: string;
  readonly from?: string;
  readonly csv?: boolean;
}

/** The examples that open the help. */
export const examples = {
  'bingo tickets --count 3': 'Print three tickets',
  'bingo tickets --count 100 --seed friday': "Print that lottery's tickets",
  'bingo tickets --count 6 --format uk90': 'Print a strip of 90-ball tickets',
  'bingo tickets --count 20 --from 101 --seed a': 'Add to a series',
  'bingo tickets --count 30 --csv': 'Make tickets for a spreadsheet',
};

/** `parlour bingo tickets`: a run of a seed's tickets. */
export const command = new Command()
  .requiredOption('--count <number>', `how many tickets, up to ${formatNumber(MAX_SERIES)}`)
  .option('--from <serial>', 'the first serial (default: 1)')
  .option(...FORMAT)
  .option(...SEED)
  .addOption(new Option('--csv', 'print a table with one ticket a line').conflicts('json'))
  .option(...JSON_OUTPUT)
  .action((flags: Flags) => {
    const format = unwrap(parseFormat(flags.format));
    const count = unwrap(parseWholeNumber(flags.count, 'The number of tickets', 1, MAX_SERIES));
    const lastStart = MAX_TICKETS - count + 1;
    const from = unwrap(parseWholeNumber(flags.from ?? 1, 'The first serial', 1, lastStart));
    const seed = flags.seed ?? freshSeed();
    const tickets = dealTickets(format, seed, count, from);
    if (flags.json) return printJson({ format: format.id, seed, tickets });
    print(flags.csv ? ticketsAsCsv(format, tickets) : ticketsAsText(format, tickets));
    if (flags.seed === undefined) tell(`To get these tickets again, add --seed ${seed}`);
  });
