import { unwrap } from '@parlour/engine';
import { DAILY_OPTIONS, parseDay, puzzleNumber } from '@parlour/engine/internal/bulls-and-cows';
import { commandWith, JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, printJson, wantsScreens } from '../../cli/output.ts';
import type { DailyChoices } from '../daily/DailyScreen.tsx';
import { today } from '../daily/days.ts';
import { COACH } from '../flags.ts';

export const examples = {
  'bulls daily': "Play today's puzzle, or see how it went",
  'bulls daily --date 2026-12-01': 'Play the first puzzle',
  'bulls daily --list': 'See every day so far, and your streak',
};

export const command = commandWith({ date: DAILY_OPTIONS.date, hard: DAILY_OPTIONS.hard })
  .option(...COACH)
  .option('--list', 'list the puzzles so far, and how each went')
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (flags: CommonFlags & DailyChoices & { list?: boolean }) => {
    if (flags.list) return (await import('../daily/lines.ts')).listDays(flags.json ?? false);
    const date = unwrap(parseDay(flags.date ?? today()));
    if (flags.json) return printJson({ date, number: puzzleNumber(date) });
    if (!wantsScreens(flags)) return (await import('../daily/lines.ts')).playDailyLines(flags);
    await openScreens(async () => (await import('../daily/DailyScreen.tsx')).openPuzzle(flags));
  });
