import { unwrap } from '@parlour/engine';
import {
  ballName,
  compareSeries,
  dealTicket,
  formatOf,
  formatSeries,
  formatTicket,
  nameCard,
  parseDrawn,
  parseFormat,
  parsePattern,
  parsePrintedSeries,
  parseSerial,
  parseSeries,
  shownOn,
} from '@parlour/engine/internal/bingo';
import { describeVerdict, verifyCard } from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { Command } from 'commander';
import { JSON_OUTPUT } from '../../cli/flags.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { DECK_FLAGS, deckFromFlags, type DeckFlags } from '../decks/flags.ts';
import { FORMAT, LAST_BALL, PATTERN, type BingoFlags } from '../flags.ts';

interface Flags extends Omit<BingoFlags, 'format'>, DeckFlags {
  readonly seed: string;
  readonly card: string;
  readonly drawn: string;
  readonly lastBall?: boolean;
}

/** How a deck's series code ends. A series of numbers may too, so it is still judged. */
const FINGERPRINTED = /@[0-9a-f]{8}$/i;

export const examples = {
  'bingo verify --seed fair --card 17 --pattern corners --drawn 4,61,9': t(
    'terminal.desk.verify.example',
  ),
  'bingo verify --deck food --seed a --card 3 --pattern line --drawn egg': t(
    'terminal.desk.verify.example-deck',
  ),
};

export const command = new Command()
  .requiredOption('--seed <series>', t('terminal.desk.verify.flag.seed'))
  .requiredOption('--card <serial>', t('terminal.desk.verify.flag.card'))
  .requiredOption(...PATTERN)
  .requiredOption('--drawn <list>', t('terminal.desk.verify.flag.drawn'))
  .option(...FORMAT)
  .option(...DECK_FLAGS[0])
  .option(...DECK_FLAGS[1])
  .option(...DECK_FLAGS[2])
  .option(...LAST_BALL)
  .option(...JSON_OUTPUT)
  .action(async (flags: Flags) => {
    const { lastBall = false } = flags;
    const game = await deckFromFlags(flags);
    const format = game ? formatOf(game) : unwrap(parseFormat(flags.format));
    const { fingerprint, deck } = format;
    const series = unwrap(parseSeries(unwrap(parsePrintedSeries(format, flags.seed))));
    const pattern = unwrap(parsePattern(format, flags.pattern)).id;
    const called = unwrap(parseDrawn(format, flags.drawn));
    const serial = unwrap(parseSerial(flags.card));
    const check = { format: format.id, deck, series, pattern, called, lastBall };
    const judged = verifyCard(check, serial);
    const { won, wonAt, needs, needsAny, message } = judged;
    const rows = dealTicket(format, series, serial);
    const verdict = {
      won,
      wonAt,
      needs: deck ? needs.map((ball) => ballName(format, ball)) : needs,
      needsAny,
      message,
      format: format.id,
      series,
      fingerprint,
      serial,
      rows: shownOn(format, rows),
    };
    const lines = [
      formatTicket(format, rows, called, say),
      fingerprint
        ? t('terminal.desk.verify.judged-by', {
            serial,
            series: formatSeries(series),
            format: format.name,
            fingerprint,
          })
        : nameCard(format.id, series, serial),
      describeVerdict(judged),
    ];
    if (flags.json) printJson(verdict);
    else print(say(list(lines, '\n')));
    if (fingerprint && !flags.seed.toLowerCase().endsWith(`@${fingerprint}`)) {
      tell(t('terminal.desk.verify.check-fingerprint', { ending: `@${fingerprint}` }));
    }
    const isOfDeck = !deck && FINGERPRINTED.test(flags.seed);
    if (isOfDeck) tell(t('terminal.desk.verify.of-deck', { flag: '--deck' }));
    if (won) return;
    process.exitCode = 1;
    if (deck) return tell(t('terminal.desk.verify.other-size', { size: '--size', free: '--free' }));
    if (flags.format === undefined && !isOfDeck)
      tell(t('terminal.desk.verify.other-format', { format: format.name, flag: '--format' }));
    const [, ...others] = compareSeries(format.id, series, serial);
    if (series !== series.toLowerCase().trim()) tell(say(list(others, ' ')));
  });
