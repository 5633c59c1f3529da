import { unwrap, type Result } from '@parlour/engine';
import { formatOf, printedSeries } from '@parlour/engine/internal/bingo';
import {
  auditInWords,
  auditNight,
  describeWinners,
  formatCommitment,
  headlineOf,
  MAX_NIGHT_BYTES,
  nameGame,
  namePage,
  VERDICTS,
  type Audit,
  type AuditedGame,
} from '@parlour/engine/internal/night';
import { list, lower, say, t, type Words } from '@parlour/messages';
import { Command, Help } from 'commander';
import { JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { readText } from '../../cli/input.ts';
import { print, printJson } from '../../cli/output.ts';
import { collect } from '../flags.ts';
import { describePay } from '../night/words.ts';

export const examples = {
  'bingo audit night.json': t('terminal.desk.audit.example.replay'),
  'bingo audit night.json --commitment "2505 53e1 de9d 220a"': t(
    'terminal.desk.audit.example.commitment',
  ),
  'bingo audit night.json --digest "9c41 07be 55a0 d3f2"': t('terminal.desk.audit.example.digest'),
};

export const command = new Command()
  .argument('<file>', t('terminal.desk.audit.file'))
  .option('--commitment <hash>', t('terminal.desk.audit.flag.commitment'), collect)
  .option('--digest <hash>', t('terminal.desk.audit.flag.digest'))
  .option(...JSON_OUTPUT)
  .action(async (file: string, flags: CommonFlags & { commitment?: string[]; digest?: string }) => {
    const witness = { commitments: flags.commitment, digest: flags.digest };
    const text = await readText(file, MAX_NIGHT_BYTES);
    if (flags.json) return printJson(settle(auditNight(text, witness)));
    const audit = settle(auditInWords(text, witness));
    const { title, series, games, takings, notes = [], faults, message } = audit;
    const heading =
      title === undefined
        ? []
        : [wrap(t('terminal.desk.audit.heading', { title, series: printedIn(games, series!) }))];
    const verdict = [`${say(headlineOf(audit))}.`, ...faults.map(asFault), message]
      .map((line) => wrap(line))
      .join('\n');
    const told = [...(takings ? [t('terminal.desk.audit.sold', { ...takings })] : []), ...notes];
    const noted = told.length > 0 ? [told.map((note) => wrap(note)).join('\n')] : [];
    print([...heading, ...games.map(report), ...noted, verdict].join('\n\n'));
  });

/** Gives an audit, and fails the command if it is not sound. */
function settle<Text>(result: Result<Audit<Text>>): Audit<Text> {
  const audit = unwrap(result);
  if (!audit.sound) process.exitCode = 1;
  return audit;
}

function report(audited: AuditedGame): string {
  const { called, verdict, commitment, witnessed, prizes, notes, faults } = audited;
  const game = list([nameGame(audited), !!audited.page && namePage(audited.page)], ' · ');
  const found = { game, verdict: lower(VERDICTS[verdict]) };
  const heading = audited.noCaller
    ? t('terminal.deck.audit-game', found)
    : t('terminal.desk.audit.game', { ...found, calls: called.length });
  const sealed = t('terminal.desk.audit.commitment', {
    hash: formatCommitment(commitment),
    seen: String(witnessed),
  });
  const won = prizes
    .flatMap((_, prize) => [describeWinners(audited, prize), describePay(audited, prize)])
    .flatMap((line) => (line ? say(line) : []));
  // A win by lot is among the notes too.
  const noted = notes.filter((note) => !won.includes(say(note)));
  const details = [sealed, ...won, ...noted, ...faults.map(asFault)];
  return [heading, ...details.map((line) => wrap(line, '  '))].join('\n');
}

/** The series code as each kind of card shows it. */
function printedIn(games: readonly AuditedGame[], series: string): string {
  const codes = new Set(games.map((game) => printedSeries(formatOf(game), series)));
  return [...codes].join(', ') || series;
}

function asFault(fault: Words): string {
  return t('terminal.desk.audit.fault', { fault });
}

/** Breaks a line between words to fit a terminal. In a pipe it stays whole. */
function wrap(words: Words, indent: string = ''): string {
  const line = say(words);
  const { isTTY, columns } = process.stdout;
  return (isTTY ? new Help().boxWrap(line, columns - indent.length) : line).replace(/^/gm, indent);
}
