import { byPrize } from '@parlour/engine/bingo/card';
import {
  checkTicket,
  MAX_FILE_BYTES,
  readTickets,
  type CheckedTicket,
} from '@parlour/engine/bingo/check';
import { parseDrawn } from '@parlour/engine/bingo/draw';
import { parseFormat } from '@parlour/engine/bingo/formats';
import { unwrap, type Result } from '@parlour/engine/result';
import { Command } from 'commander';
import { JSON_OUTPUT } from '../../cli/flags.ts';
import { readText } from '../../cli/input.ts';
import { print, printJson } from '../../cli/output.ts';
import { FORMAT, type BingoFlags } from '../flags.ts';

/** The examples that open the help. */
export const examples = {
  'bingo check tickets.json': 'Find mistakes in the tickets',
  'bingo check tickets.json --drawn 1,75,15': 'See what each has won or needs',
};

/** `parlour bingo check`: validates a user's own tickets, and judges them against a draw. */
export const command = new Command()
  .argument('<file>', 'a JSON file of tickets, or - for stdin')
  .option('--drawn <list>', 'the balls in call order, with commas or spaces between')
  .option(...FORMAT)
  .option(...JSON_OUTPUT)
  .action(async (file: string, flags: BingoFlags & { drawn?: string }) => {
    const format = unwrap(parseFormat(flags.format));
    const drawn = unwrap(parseDrawn(format, flags.drawn ?? ''));
    const tickets = unwrap(readTickets(await readText(file, MAX_FILE_BYTES)));
    const checks = tickets.map((ticket) => checkTicket(format, ticket, drawn));
    const hasDraw = flags.drawn !== undefined;
    if (checks.some(({ ok }) => !ok)) process.exitCode = 1;
    if (flags.json) printJson({ tickets: checks.map((check) => asJson(check, hasDraw)) });
    else print(checks.map((check, i) => `Ticket ${i + 1}: ${asText(check, hasDraw)}`).join('\n'));
  });

function asJson(check: Result<CheckedTicket>, hasDraw: boolean): object {
  if (!check.ok) return { valid: false, problem: check.problem.message, code: check.problem.code };
  const { card } = check.value;
  const verdicts = hasDraw && { wins: byPrize(card, 'won'), needs: byPrize(card, 'needs') };
  return { valid: true, ...verdicts };
}

function asText(check: Result<CheckedTicket>, hasDraw: boolean): string {
  if (!check.ok) return `invalid. ${check.problem.message}`;
  const prizes = hasDraw ? check.value.card.prizes : [];
  return ['valid', ...prizes.map(({ title, summary }) => `  ${title}: ${summary}`)].join('\n');
}
