import { unwrap } from '@parlour/engine';
import { oddsOf, parsePacedQuestion, USUAL_QUESTION } from '@parlour/engine/internal/bingo';
import { Command } from 'commander';
import { JSON_OUTPUT } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { FORMAT, PATTERN, type BingoFlags } from '../flags.ts';
import { BY_BALL, TICKETS } from '../odds/flags.ts';
import { formatOdds } from '../odds/report.ts';

/** The examples that open the help. */
export const examples = {
  'bingo odds --format us75 --tickets 120': 'See how long a line will take',
  'bingo odds --pattern full --seconds 5': 'Time a full ticket at a brisk pace',
  'bingo odds --pattern corners --json': 'Get the exact fraction',
};

/** `parlour bingo odds`: how long a game will take, and how often it will tie. */
export const command = new Command()
  .option(...PATTERN)
  .option(...TICKETS)
  .option(...FORMAT)
  .option(...BY_BALL)
  .option('--seconds <number>', `the time that a call takes (default: ${USUAL_QUESTION.seconds})`)
  .option('--plain', 'leave the chart out, as a screen reader needs')
  .option(...JSON_OUTPUT)
  .action((flags: BingoFlags) => {
    const question = unwrap(parsePacedQuestion(flags));
    const odds = oddsOf(question);
    const meanMinutes = (odds.meanCalls * question.seconds) / 60;
    if (flags.json) printJson({ ...question, meanMinutes, ...odds });
    else print(formatOdds(question, odds, !!flags.plain));
  });
