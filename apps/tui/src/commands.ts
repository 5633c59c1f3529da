import type { CommandTable } from './cli/route.ts';

/** Every command, by the words that name it. Only the one that runs is loaded. */
export const COMMANDS: CommandTable = {
  '': ['Bulls and Cows and Bingo', () => import('./home/command.ts')],
  bulls: ['Play Bulls and Cows', () => import('./bulls-and-cows/commands/play.ts')],
  'bulls daily': ["Play today's puzzle", () => import('./bulls-and-cows/commands/daily.ts')],
  'bulls duel': ['Race to crack a secret', () => import('./bulls-and-cows/commands/duel.ts')],
  'bulls challenge': [
    'Set a friend a secret',
    () => import('./bulls-and-cows/commands/challenge.ts'),
  ],
  'bulls assist': [
    'Get help with a game elsewhere',
    () => import('./bulls-and-cows/commands/assist.ts'),
  ],
  'bulls review': [
    'Grade the guesses of a game',
    () => import('./bulls-and-cows/commands/review.ts'),
  ],
  'bulls stats': [
    'See, export or import your record',
    () => import('./bulls-and-cows/commands/stats.ts'),
  ],
  'bulls score': ['Score one guess', () => import('./bulls-and-cows/commands/score.ts')],
  'bulls hint': ['Find the best next guess', () => import('./bulls-and-cows/commands/hint.ts')],
  'bulls solve': ['Work out a whole strategy', () => import('./bulls-and-cows/commands/solve.ts')],
  bingo: ['Play Bingo with one ticket', () => import('./bingo/commands/play.ts')],
  'bingo lottery': ['Play many tickets in one draw', () => import('./bingo/commands/lottery.ts')],
  'bingo tickets': ['Print numbered tickets', () => import('./bingo/commands/tickets.ts')],
  'bingo check': ['Check the tickets in a file', () => import('./bingo/commands/check.ts')],
  'bingo patterns': ['Show the shapes that can win', () => import('./bingo/commands/patterns.ts')],
  'bingo odds': ['Work out how a game will go', () => import('./bingo/commands/odds.ts')],
  'bingo simulate': ['Test the odds by playing', () => import('./bingo/commands/simulate.ts')],
  'bingo night': ['Run a Bingo night for a hall', () => import('./bingo/commands/night.ts')],
  'bingo verify': ['Check a claim by its serial', () => import('./bingo/commands/verify.ts')],
  'bingo audit': ["Check a night's record", () => import('./bingo/commands/audit.ts')],
  join: ['Play in a room, by its link', () => import('./rooms/command.ts')],
  serve: ['Start the web app', () => import('./serve/command.ts')],
};
