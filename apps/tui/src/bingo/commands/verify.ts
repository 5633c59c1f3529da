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
import { describeVerdict, verifyCard } from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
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
  'bingo verify --seed fair --card 17 --pattern corners --drawn 4,61,9': t(
    'terminal.desk.verify.example',
  ),
};

export const command = new Command()
  .requiredOption('--seed <series>', t('terminal.desk.verify.flag.seed'))
  .requiredOption('--card <serial>', t('terminal.desk.verify.flag.card'))
  .requiredOption(...PATTERN)
  .requiredOption('--drawn <list>', t('terminal.desk.verify.flag.drawn'))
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
    const judged = verifyCard(check, serial);
    const { won, wonAt, needs, needsAny, message } = judged;
    const rows = dealTicket(format, series, serial);
    const verdict = {
      won,
      wonAt,
      needs,
      needsAny,
      message,
      format: format.id,
      series,
      serial,
      rows,
    };
    const lines = [
      formatTicket(format, rows, called, say),
      nameCard(format.id, series, serial),
      describeVerdict(judged),
    ];
    if (flags.json) printJson(verdict);
    else print(say(list(lines, '\n')));
    if (won) return;
    process.exitCode = 1;
    if (flags.format === undefined)
      tell(t('terminal.desk.verify.other-format', { format: format.name, flag: '--format' }));
    const [, ...others] = compareSeries(format.id, series, serial);
    if (series !== series.toLowerCase().trim()) tell(say(list(others, ' ')));
  });
