import { parseWholeNumber, unwrap } from '@parlour/engine';
import {
  dealTickets,
  describeTwins,
  formatOf,
  formatSeries,
  linksAsCsv,
  linksAsText,
  parsePrintedSeries,
  printedSeries,
  shownOn,
  MAX_SERIES,
  MAX_TICKETS,
  parseFormat,
  ticketsAsCsv,
  ticketsAsText,
  type Format,
  type SerialTicket,
} from '@parlour/engine/internal/bingo';
import { printable } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { Command, Option } from 'commander';
import { FORCE, JSON_OUTPUT, SEED } from '../../cli/flags.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { DECK_FLAGS, deckFromFlags, type DeckFlags } from '../decks/flags.ts';
import { FORMAT } from '../flags.ts';
import { addTicketPdfFlags, type TicketFlags } from '../print/flags.ts';

export const examples = {
  'bingo tickets --count 3': t('terminal.tickets.example.three'),
  'bingo tickets --count 100 --seed friday': t('terminal.tickets.example.lottery'),
  'bingo tickets --count 6 --format uk90': t('terminal.tickets.example.strip'),
  'bingo tickets --count 20 --from 101 --seed a': t('terminal.tickets.example.more'),
  'bingo tickets --count 30 --csv': t('terminal.tickets.example.csv'),
  'bingo tickets --count 28 --deck words.txt': t('terminal.tickets.example.deck'),
  'bingo tickets --count 9 --links example.org': t('terminal.tickets.example.links'),
  'bingo tickets --count 120 --pdf cards.pdf': t('terminal.tickets.example.pdf'),
  'bingo tickets --count 120 --pdf cards.html': t('terminal.tickets.example.html'),
};

export const command = new Command()
  .requiredOption('--count <number>', t('terminal.tickets.flag.count', { most: MAX_SERIES }))
  .option('--from <serial>', t('terminal.tickets.flag.from'))
  .option(...FORMAT)
  .option(...DECK_FLAGS[0])
  .option(...DECK_FLAGS[1])
  .option(...DECK_FLAGS[2])
  .option(...SEED)
  .addOption(new Option('--csv', t('terminal.tickets.flag.csv')).conflicts('json'))
  .addOption(
    new Option(
      '--links [url]',
      t('terminal.tickets.flag.links', { variable: 'PARLOUR_URL' }),
    ).conflicts('pdf'),
  )
  .option(...JSON_OUTPUT)
  .option(...FORCE)
  .action(async (flags: TicketFlags & DeckFlags & { links?: string | true }) => {
    const game = await deckFromFlags(flags);
    const format = game ? formatOf(game) : unwrap(parseFormat(flags.format));
    const seed = unwrap(parsePrintedSeries(format, flags.seed ?? freshSeed()));
    const tickets =
      flags.pdf === undefined
        ? deal(format, seed, flags)
        : await (await import('../print/command.ts')).printTickets(flags, format, seed, flags.pdf);
    const linked =
      flags.links === undefined
        ? undefined
        : (await import('../card-links.ts')).linkTickets(flags.links, format, seed, tickets);
    const unkept = game && (await (await import('../decks/library.ts')).noteUse(game.deck));
    if (unkept) tell(say(unkept));
    const { fingerprint } = format;
    const series = game && printedSeries(format, seed);
    const twins = flags.pdf === undefined && describeTwins(format, tickets.at(-1)!.serial);
    if (twins) tell(say(twins));
    if (flags.json) {
      const shown = (linked ?? tickets).map((card) =>
        game ? { ...card, rows: shownOn(format, card.rows) } : card,
      );
      return printJson({ format: format.id, seed, fingerprint, series, tickets: shown });
    }
    const code = series && formatSeries(printable(series));
    if (linked) print(flags.csv ? linksAsCsv(linked) : linksAsText(linked, say));
    else if (flags.csv) print(ticketsAsCsv(format, tickets));
    else if (flags.pdf === undefined) print(ticketsAsText(format, tickets, say, code));
    if ((flags.csv || linked) && code) tell(t('terminal.tickets.series', { series: code }));
    if (flags.seed === undefined) tell(t('terminal.tickets.again', { flag: `--seed ${seed}` }));
  });

addTicketPdfFlags(command);

function deal(format: Format, seed: Seed, flags: TicketFlags): SerialTicket[] {
  const count = unwrap(
    parseWholeNumber(flags.count, phrase('terminal.tickets.count'), 1, MAX_SERIES),
  );
  const lastStart = (format.deck ? MAX_SERIES : MAX_TICKETS) - count + 1;
  const from = unwrap(
    parseWholeNumber(flags.from ?? 1, phrase('terminal.tickets.first'), 1, lastStart),
  );
  return dealTickets(format, seed, count, from);
}
