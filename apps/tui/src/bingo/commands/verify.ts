import { unwrap } from '@parlour/engine';
import {
  compareSeries,
  dealTicket,
  formatTicket,
  nameCard,
  parseDrawn,
  parseFormat,
  parsePattern,
  parseSerial,
  parseSeries,
} from '@parlour/engine/internal/bingo';
import { verifyCard } from '@parlour/engine/internal/night';
import { Command } from 'commander';
import { JSON_OUTPUT } from '../../cli/flags.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { FORMAT, LAST_BALL, PATTERN, type BingoFlags } from '../flags.ts';

interface Flags extends BingoFlags {
  readonly seed: string;
  readonly card: string;
  readonly drawn: string;
  readonly lastBall?: boolean;
}

export const examples = {
  'bingo verify --seed fair --card 17 --pattern corners --drawn 4,61,9': 'Check a claim',
};

export const command = new Command()
  .requiredOption('--seed <series>', 'the series code printed on the card')
  .requiredOption('--card <serial>', "the card's serial")
  .requiredOption(...PATTERN)
  .requiredOption('--drawn <list>', 'the balls in call order, separated by commas or spaces')
  .option(...FORMAT)
  .option(...LAST_BALL)
  .option(...JSON_OUTPUT)
  .action((flags: Flags) => {
    const { lastBall = false } = flags;
    const series = unwrap(parseSeries(flags.seed));
    const format = unwrap(parseFormat(flags.format));
    const pattern = unwrap(parsePattern(format, flags.pattern)).id;
    const called = unwrap(parseDrawn(format, flags.drawn));
    const serial = unwrap(parseSerial(flags.card));
    const check = { format: format.id, series, pattern, called, lastBall };
    const { won, wonAt, needs, message } = verifyCard(check, serial);
    const rows = dealTicket(format, series, serial);
    const verdict = { won, wonAt, needs, message, format: format.id, series, serial, rows };
    const lines = [
      formatTicket(format, rows, called),
      nameCard(format.id, series, serial),
      message,
    ];
    if (flags.json) printJson(verdict);
    else print(lines.join('\n'));
    if (won) return;
    process.exitCode = 1;
    if (flags.format === undefined) tell(`If the card is not ${format.title}, give its --format.`);
    const [, ...others] = compareSeries(format.id, series, serial);
    if (series !== series.toLowerCase().trim()) tell(others.join(' '));
  });
