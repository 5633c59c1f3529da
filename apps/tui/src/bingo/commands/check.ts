import { fail, ok, ProblemError, unwrap, type Result } from '@parlour/engine';
import {
  byPrize,
  checkTickets,
  MAX_FILE_BYTES,
  summariseCheck,
  type Card,
  type CheckedTicket,
} from '@parlour/engine/internal/bingo';
import { quote } from '@parlour/engine/internal/shared';
import { Command } from 'commander';
import { JSON_OUTPUT } from '../../cli/flags.ts';
import { readText } from '../../cli/input.ts';
import { print, printJson } from '../../cli/output.ts';
import { FORMAT, PATTERN, type BingoFlags } from '../flags.ts';

export const examples = {
  'bingo check tickets.csv': 'Find mistakes in the tickets',
  'bingo check tickets.csv --drawn 1,75,15': 'See what each has won or needs',
  'bingo check - --pattern line --drawn 1,75': 'Judge pasted tickets on a line',
};

export const command = new Command()
  .argument('<file>', 'a CSV, TSV, text or JSON file of tickets, or - for stdin')
  .allowExcessArguments()
  .option('--drawn <list>', 'the balls in call order, with commas or spaces between')
  .option(...PATTERN)
  .option(FORMAT[0], `${FORMAT[1]} (default: the one that fits)`)
  .option(...JSON_OUTPUT)
  .action(async (_: string, flags: BingoFlags & { drawn?: string }, { args }: Command) => {
    const { file, drawn } = unwrap(sortWords(args, flags.drawn));
    const checked = unwrap(checkTickets(await readText(file, MAX_FILE_BYTES), { ...flags, drawn }));
    const { format, tickets, remarks } = checked;
    const hasDraw = checked.drawn !== undefined;
    if (flags.pattern !== undefined && !hasDraw) {
      const message = '--pattern needs --drawn, with the balls to judge the tickets on.';
      throw new ProblemError({ code: 'needs-drawn', message });
    }
    if (tickets.some(({ card }) => !card.ok)) process.exitCode = 1;
    if (flags.json) {
      const judged = tickets.map((ticket) => asJson(ticket, hasDraw));
      return printJson({ format, tickets: judged, ...(remarks.length > 0 && { remarks }) });
    }
    const verdicts = tickets.map(({ name, card }) => `${name}: ${asText(card, hasDraw)}`);
    print([...verdicts, ...remarks, summariseCheck(checked)].join('\n'));
  });

/** A shell hands `--drawn 1 75 15` over as one ball and two loose words, before or after the file. */
function sortWords(
  words: readonly string[],
  drawn: string | undefined,
): Result<{ file: string; drawn: string | undefined }> {
  const isBalls = (word: string): boolean => drawn !== undefined && /^[\d,;\s]+$/.test(word);
  const firstOther = words.findIndex((word) => !isBalls(word));
  const fileAt = Math.max(0, firstOther);
  const others = words.toSpliced(fileAt, 1);
  const stray = others.find((word) => !isBalls(word));
  if (stray === undefined)
    return ok({ file: words[fileAt]!, drawn: drawn && [drawn, ...others].join(' ') });
  const both = `${quote(words[fileAt])} and ${quote(stray)}`;
  return fail('too-many', `Give one file, not ${both}; balls are numbers after --drawn.`);
}

function asJson({ label, holder, card }: CheckedTicket, hasDraw: boolean): object {
  const facts = { label, holder, valid: card.ok };
  if (!card.ok) return { ...facts, problem: card.problem.message, code: card.problem.code };
  if (!hasDraw) return facts;
  const each = (fact: 'won' | 'needs' | 'wonAt'): object => byPrize(card.value, fact);
  return { ...facts, wins: each('won'), needs: each('needs'), wonAt: each('wonAt') };
}

function asText(check: Result<Card>, hasDraw: boolean): string {
  if (!check.ok) return `invalid. ${check.problem.message}`;
  const prizes = hasDraw ? check.value.prizes : [];
  return ['valid', ...prizes.map(({ title, summary }) => `  ${title}: ${summary}`)].join('\n');
}
