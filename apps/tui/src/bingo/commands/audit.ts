import { unwrap } from '@parlour/engine';
import {
  auditNight,
  describeWinners,
  formatCommitment,
  headlineOf,
  MAX_NIGHT_BYTES,
  nameGame,
  VERDICTS,
  type AuditedGame,
} from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { Command, Help } from 'commander';
import { JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { readText } from '../../cli/input.ts';
import { print, printJson } from '../../cli/output.ts';
import { collect } from '../flags.ts';

export const examples = {
  'bingo audit night.json': 'Replay a night against what was announced',
  'bingo audit night.json --commitment "2505 53e1 de9d 220a"':
    "And a game's draw against the hall's copy",
  'bingo audit night.json --digest "9c41 07be 55a0 d3f2"':
    "And its winners against the hall's copy",
};

export const command = new Command()
  .argument('<file>', "a night's file, from the terminal or the browser; - reads stdin")
  .option('--commitment <hash>', 'a commitment that the hall saw; repeat for each game', collect)
  .option('--digest <hash>', 'the digest that the hall saw when the night closed')
  .option(...JSON_OUTPUT)
  .action(async (file: string, flags: CommonFlags & { commitment?: string[]; digest?: string }) => {
    const witness = { commitments: flags.commitment, digest: flags.digest };
    const audit = unwrap(auditNight(await readText(file, MAX_NIGHT_BYTES), witness));
    if (!audit.sound) process.exitCode = 1;
    if (flags.json) return printJson(audit);
    const { title, series, games, faults, message } = audit;
    const heading = title === undefined ? [] : [wrap(`${title}, series ${series}`)];
    const verdict = [`${headlineOf(audit)}.`, ...faults.map(asFault), message]
      .map((line) => wrap(line))
      .join('\n');
    print([...heading, ...games.map(report), verdict].join('\n\n'));
  });

function report(audited: AuditedGame): string {
  const { game, format, called, verdict, commitment, witnessed, prizes, notes, faults } = audited;
  const heading = `${nameGame({ game, format })} · ${counted(called.length, 'call')}: ${VERDICTS[verdict].toLowerCase()}`;
  const details = [
    `Commitment: ${formatCommitment(commitment)}${witnessed ? ', as the hall saw' : ''}`,
    ...prizes.flatMap((_, prize) => describeWinners(audited, prize) ?? []),
    ...notes,
    ...faults.map(asFault),
  ];
  return [heading, ...details.map((line) => wrap(line, '  '))].join('\n');
}

function asFault(fault: string): string {
  return `Fault: ${fault}`;
}

/** Breaks a line between words to fit a terminal. In a pipe it stays whole. */
function wrap(line: string, indent: string = ''): string {
  const { isTTY, columns } = process.stdout;
  return (isTTY ? new Help().boxWrap(line, columns - indent.length) : line).replace(/^/gm, indent);
}
