import { unwrap } from '@parlour/engine';
import { oddsOf, PACED_OPTIONS, parsePacedQuestion } from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { commandWith, JSON_OUTPUT } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { DECK_FLAGS, deckFromFlags, type DeckFlags } from '../decks/flags.ts';
import type { BingoFlags } from '../flags.ts';
import { formatOdds } from '../odds/report.ts';

export const examples = {
  'bingo odds --format us75 --tickets 120': t('terminal.odds.example.line'),
  'bingo odds --pattern full --seconds 5': t('terminal.odds.example.pace'),
  'bingo odds --pattern corners --skip-columns': t('terminal.odds.example.skip'),
  'bingo odds --deck animals --tickets 28': t('terminal.odds.example.deck'),
  'bingo odds --pattern corners --json': t('terminal.odds.example.json'),
};

export const command = commandWith(PACED_OPTIONS)
  .option(...DECK_FLAGS[0])
  .option(...DECK_FLAGS[1])
  .option(...DECK_FLAGS[2])
  .option('--plain', t('terminal.odds.flag.plain'))
  .option(...JSON_OUTPUT)
  .action(async (flags: BingoFlags & DeckFlags) => {
    const game = await deckFromFlags(flags);
    const question = unwrap(parsePacedQuestion(pickOptions(PACED_OPTIONS, { ...flags, ...game })));
    const odds = oddsOf(question);
    const meanMinutes = (odds.meanCalls * question.seconds) / 60;
    if (flags.json) printJson({ ...question, meanMinutes, ...odds });
    else print(formatOdds({ ...question, ...game }, odds, !!flags.plain));
  });
