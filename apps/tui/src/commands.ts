import { phrase } from '@parlour/messages';
import type { CommandTable } from './cli/route.ts';

/** Every command, by the words that name it. Only the one that runs is loaded. */
export const COMMANDS: CommandTable = {
  '': [phrase('terminal.command.parlour'), () => import('./home/command.ts')],
  bulls: [phrase('terminal.command.bulls'), () => import('./bulls-and-cows/commands/play.ts')],
  'bulls words': [
    phrase('terminal.command.bulls-words'),
    () => import('./bulls-and-cows/commands/words.ts'),
  ],
  'bulls daily': [
    phrase('terminal.command.bulls-daily'),
    () => import('./bulls-and-cows/commands/daily.ts'),
  ],
  'bulls practice': [
    phrase('terminal.command.bulls-practice'),
    () => import('./bulls-and-cows/commands/practice.ts'),
  ],
  'bulls duel': [
    phrase('terminal.command.bulls-duel'),
    () => import('./bulls-and-cows/commands/duel.ts'),
  ],
  'bulls challenge': [
    phrase('terminal.command.bulls-challenge'),
    () => import('./bulls-and-cows/commands/challenge.ts'),
  ],
  'bulls assist': [
    phrase('terminal.command.bulls-assist'),
    () => import('./bulls-and-cows/commands/assist.ts'),
  ],
  'bulls review': [
    phrase('terminal.command.bulls-review'),
    () => import('./bulls-and-cows/commands/review.ts'),
  ],
  'bulls stats': [
    phrase('terminal.command.bulls-stats'),
    () => import('./bulls-and-cows/commands/stats.ts'),
  ],
  'bulls score': [
    phrase('terminal.command.bulls-score'),
    () => import('./bulls-and-cows/commands/score.ts'),
  ],
  'bulls hint': [
    phrase('terminal.command.bulls-hint'),
    () => import('./bulls-and-cows/commands/hint.ts'),
  ],
  'bulls solve': [
    phrase('terminal.command.bulls-solve'),
    () => import('./bulls-and-cows/commands/solve.ts'),
  ],
  'bulls arena': [
    phrase('terminal.command.bulls-arena'),
    () => import('./bulls-and-cows/commands/arena.ts'),
  ],
  bingo: [phrase('terminal.command.bingo'), () => import('./bingo/commands/play.ts')],
  'bingo race': [phrase('terminal.command.bingo-race'), () => import('./bingo/commands/race.ts')],
  'bingo lottery': [
    phrase('terminal.command.bingo-lottery'),
    () => import('./bingo/commands/lottery.ts'),
  ],
  'bingo tickets': [
    phrase('terminal.command.bingo-tickets'),
    () => import('./bingo/commands/tickets.ts'),
  ],
  'bingo check': [
    phrase('terminal.command.bingo-check'),
    () => import('./bingo/commands/check.ts'),
  ],
  'bingo patterns': [
    phrase('terminal.command.bingo-patterns'),
    () => import('./bingo/commands/patterns.ts'),
  ],
  'bingo decks': [
    phrase('terminal.command.bingo-decks'),
    () => import('./bingo/commands/decks.ts'),
  ],
  'bingo odds': [phrase('terminal.command.bingo-odds'), () => import('./bingo/commands/odds.ts')],
  'bingo simulate': [
    phrase('terminal.command.bingo-simulate'),
    () => import('./bingo/commands/simulate.ts'),
  ],
  'bingo night': [
    phrase('terminal.command.bingo-night'),
    () => import('./bingo/commands/night.ts'),
  ],
  'bingo verify': [
    phrase('terminal.command.bingo-verify'),
    () => import('./bingo/commands/verify.ts'),
  ],
  'bingo audit': [
    phrase('terminal.command.bingo-audit'),
    () => import('./bingo/commands/audit.ts'),
  ],
  join: [phrase('terminal.command.join'), () => import('./rooms/command.ts')],
  serve: [phrase('terminal.command.serve'), () => import('./serve/command.ts')],
};
