import { unwrap } from '@parlour/engine';
import { oddsOf, PACED_OPTIONS, parsePacedQuestion } from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { commandWith, JSON_OUTPUT } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import type { BingoFlags } from '../flags.ts';
import { formatOdds } from '../odds/report.ts';

export const examples = {
  'bingo odds --format us75 --tickets 120': 'See how long a line will take',
  'bingo odds --pattern full --seconds 5': 'Time a full ticket at a brisk pace',
  'bingo odds --pattern corners --json': 'Get the exact fraction',
};

export const command = commandWith(PACED_OPTIONS)
  .option('--plain', 'leave the chart out, as a screen reader needs')
  .option(...JSON_OUTPUT)
  .action((flags: BingoFlags) => {
    const question = unwrap(parsePacedQuestion(pickOptions(PACED_OPTIONS, flags)));
    const odds = oddsOf(question);
    const meanMinutes = (odds.meanCalls * question.seconds) / 60;
    if (flags.json) printJson({ ...question, meanMinutes, ...odds });
    else print(formatOdds(question, odds, !!flags.plain));
  });
