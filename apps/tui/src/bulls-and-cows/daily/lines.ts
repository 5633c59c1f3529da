import { unwrap } from '@parlour/engine';
import {
  HARD_MODE,
  nameVariant,
  openDaily,
  puzzleNumber,
  readDiary,
  rulesOf,
  shareResult,
  wasKnown,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, lower, phrase, say, t } from '@parlour/messages';
import { print, printJson } from '../../cli/output.ts';
import { platform } from '../../storage/platform.ts';
import { linePlatform } from '../../storage/line-platform.ts';
import { Talk } from '../colours/talk.ts';
import { withPrompter } from '../lines/ask.ts';
import { playRound } from '../lines/round.ts';
import { playWithNotices } from '../lines/series.ts';
import type { DailyChoices } from './DailyScreen.tsx';
import { describeEntry, describeStreak, today } from './days.ts';

/** Plays a puzzle as plain lines. A person has one try a day here too; a script uses up none. */
export async function playDailyLines(choices: DailyChoices): Promise<void> {
  const { date, rules, hard, coach = false } = choices;
  const device = await linePlatform();
  const session = unwrap(await openDaily(device, { today: today(), date, rules, hard }));
  const { config } = session.snapshot().record;
  const title = phrase('terminal.daily.numbered', { number: puzzleNumber(config.date) });
  const kind = !!config.words && nameVariant(rulesOf(config));
  print(say(list([title, config.date, kind, config.hard && lower(HARD_MODE.label)], ', ')));
  await withPrompter((prompter) =>
    playWithNotices(
      session,
      prompter,
      () => playRound(session, prompter, coach, new Talk(config)),
      true,
    ),
  );
  const { view, over } = session.snapshot();
  if (over) {
    const diary = await readDiary(device.store, today(), config);
    print(say(shareResult(config, view, wasKnown(diary, config.date))));
    if (process.stdin.isTTY) print(describeStreak(diary.streak));
  }
  print(t('terminal.bulls.lines.game-over'));
}

/** Prints how each puzzle so far stands, and the streak. */
export async function listDays(rules: Rules, asJson: boolean): Promise<void> {
  const diary = await readDiary(platform.store, today(), rules);
  if (asJson) return printJson(diary);
  print([...diary.days.map(describeEntry), describeStreak(diary.streak)].join('\n'));
}
