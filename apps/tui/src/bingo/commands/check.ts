import { byPrize, type Card } from '@parlour/engine/bingo/card';
import { checkTickets, MAX_FILE_BYTES } from '@parlour/engine/bingo/files/check';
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
  .argument('<file>', 'a CSV, TSV, text or JSON file of tickets, or - for stdin')
  .option('--drawn <list>', 'the balls in call order, with commas or spaces between')
  .option(...FORMAT)
  .option(...JSON_OUTPUT)
  .action(async (file: string, flags: BingoFlags & { drawn?: string }) => {
    const text = await readText(file, MAX_FILE_BYTES);
    const { format, drawn, tickets } = unwrap(checkTickets(text, flags));
    const hasDraw = drawn !== undefined;
    if (tickets.some(({ card }) => !card.ok)) process.exitCode = 1;
    if (flags.json)
      printJson({ format, tickets: tickets.map(({ card }) => asJson(card, hasDraw)) });
    else
      print(
        tickets.map(({ serial, card }) => `Ticket ${serial}: ${asText(card, hasDraw)}`).join('\n'),
      );
  });

function asJson(check: Result<Card>, hasDraw: boolean): object {
  if (!check.ok) return { valid: false, problem: check.problem.message, code: check.problem.code };
  const card = check.value;
  const verdicts = hasDraw && { wins: byPrize(card, 'won'), needs: byPrize(card, 'needs') };
  return { valid: true, ...verdicts };
}

function asText(check: Result<Card>, hasDraw: boolean): string {
  if (!check.ok) return `invalid. ${check.problem.message}`;
  const prizes = hasDraw ? check.value.prizes : [];
  return ['valid', ...prizes.map(({ title, summary }) => `  ${title}: ${summary}`)].join('\n');
}
