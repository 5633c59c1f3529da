import { fail, ok, unwrap, type Result } from '@parlour/engine';
import {
  byPrize,
  checkTickets,
  MAX_FILE_BYTES,
  prizesOf,
  summariseCheck,
  summariseStanding,
  type CheckedFile,
  type CheckedTicket,
} from '@parlour/engine/internal/bingo';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { Command } from 'commander';
import { JSON_OUTPUT } from '../../cli/flags.ts';
import { readText } from '../../cli/input.ts';
import { print, printJson } from '../../cli/output.ts';
import { FORMAT, PATTERN, type BingoFlags } from '../flags.ts';

export const examples = {
  'bingo check tickets.csv': t('terminal.check.example.mistakes'),
  'bingo check tickets.csv --drawn 1,75,15': t('terminal.check.example.drawn'),
  'bingo check - --pattern line --drawn 1,75': t('terminal.check.example.pattern'),
};

export const command = new Command()
  .argument('<file>', t('terminal.check.flag.file'))
  .allowExcessArguments()
  .option('--drawn <list>', t('terminal.check.flag.drawn'))
  .option(...PATTERN)
  .option(FORMAT[0], t('terminal.check.flag.format', { formats: FORMAT[1] }))
  .option(...JSON_OUTPUT)
  .action(async (_: string, flags: BingoFlags & { drawn?: string }, { args }: Command) => {
    const { file, drawn } = unwrap(sortWords(args, flags.drawn));
    const text = await readText(file, MAX_FILE_BYTES);
    const checked = unwrap(checkTickets(text, { ...flags, drawn }));
    const { format, tickets, remarks } = checked;
    const hasDraw = checked.drawn !== undefined;
    if (flags.pattern !== undefined && !hasDraw) {
      const why = phrase('terminal.check.needs-drawn', { flag: '--pattern', needed: '--drawn' });
      throw errorOf('needs-drawn', why);
    }
    if (tickets.some(({ card }) => !card.ok)) process.exitCode = 1;
    if (flags.json) {
      const judged = tickets.map((ticket) => asJson(ticket, hasDraw));
      return printJson({ format, tickets: judged, ...(remarks.length > 0 && { remarks }) });
    }
    print(
      [...verdictsOn(checked), ...checked.notes.map(say), say(summariseCheck(checked))].join('\n'),
    );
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
  const files = { one: quoted(words[fileAt]), other: quoted(stray) };
  return fail('too-many', phrase('terminal.check.two-files', { ...files, flag: '--drawn' }));
}

function asJson({ label, holder, card }: CheckedTicket, hasDraw: boolean): object {
  const facts = { label, holder, valid: card.ok };
  if (!card.ok) return { ...facts, problem: card.problem.message, code: card.problem.code };
  if (!hasDraw) return facts;
  const each = (fact: 'won' | 'needs' | 'needsAny' | 'wonAt'): object => byPrize(card.value, fact);
  const some = card.value.prizes.some(({ needsAny }) => needsAny) && { needsAny: each('needsAny') };
  return { ...facts, wins: each('won'), needs: each('needs'), ...some, wonAt: each('wonAt') };
}

function verdictsOn({ format, drawn, tickets }: CheckedFile): string[] {
  let titles: string[] | undefined;
  return tickets.flatMap(({ called, card }) => {
    if (!card.ok) return t('terminal.check.invalid', { ticket: called, cause: card.problem });
    const prizes = drawn ? card.value.prizes : [];
    // Every ticket is judged on the same prizes.
    titles ??= prizes.map(({ id }) => say(prizesOf({ format, pattern: id })[0]!.name));
    return [
      t('terminal.check.valid', { ticket: called }),
      ...prizes.map((prize, at) => `  ${titles![at]}: ${say(summariseStanding(prize))}`),
    ];
  });
}
