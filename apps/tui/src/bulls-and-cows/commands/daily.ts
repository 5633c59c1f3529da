import { parseChoice, unwrap, type Result } from '@parlour/engine';
import {
  DAILY_OPTIONS,
  parseDay,
  puzzleNumber,
  RULE_SETS,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, t } from '@parlour/messages';
import { commandWith, JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, printJson, wantsScreens } from '../../cli/output.ts';
import type { DailyChoices } from '../daily/DailyScreen.tsx';
import { today } from '../daily/days.ts';
import { COACH } from '../flags.ts';

export const examples = {
  'bulls daily': t('terminal.daily.example.today'),
  'bulls daily --date 2026-12-01': t('terminal.daily.example.first'),
  'bulls daily --rules words': t('terminal.words.example.daily'),
  'bulls daily --list': t('terminal.daily.example.list'),
};

export const command = commandWith({ date: DAILY_OPTIONS.date, hard: DAILY_OPTIONS.hard })
  .option(
    '--rules <name>',
    t('terminal.daily.rules-flag', { usual: 'classic', others: list(['words', 'words5'], 'or') }),
  )
  .option(...COACH)
  .option('--list', t('terminal.daily.list-flag'))
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (flags: CommonFlags & DailyChoices & { list?: boolean }) => {
    const rules = unwrap(parseDailyRules(flags.rules));
    if (flags.list) return (await import('../daily/lines.ts')).listDays(rules, flags.json ?? false);
    const date = unwrap(parseDay(flags.date ?? today()));
    if (flags.json) return printJson({ date, number: puzzleNumber(date) });
    if (!wantsScreens(flags)) return (await import('../daily/lines.ts')).playDailyLines(flags);
    await openScreens(async () => (await import('../daily/DailyScreen.tsx')).openPuzzle(flags));
  });

function parseDailyRules(name = 'classic'): Result<Rules> {
  const { classic, words, words5 } = RULE_SETS;
  return parseChoice<Rules>(name, phrase('option.rules.subject'), { classic, words, words5 });
}
