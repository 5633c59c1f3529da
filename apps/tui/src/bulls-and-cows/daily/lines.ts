import { unwrap } from '@parlour/engine';
import {
  openDaily,
  puzzleNumber,
  readDiary,
  shareResult,
  wasKnown,
} from '@parlour/engine/internal/bulls-and-cows';
import { print } from '../../cli/output.ts';
import { platform } from '../../storage/platform.ts';
import { withPrompter } from '../lines/ask.ts';
import { playRound } from '../lines/round.ts';
import { linePlatform, playWithNotices } from '../lines/series.ts';
import type { DailyChoices } from './DailyScreen.tsx';
import { describeEntry, describeStreak, today } from './days.ts';

/** Plays a puzzle as plain lines. A person has one try a day here too; a script uses up none. */
export async function playDailyLines({ date, hard, coach = false }: DailyChoices): Promise<void> {
  const device = await linePlatform();
  const session = unwrap(await openDaily(device, { today: today(), date, hard }));
  const { config } = session.snapshot().record;
  print(
    `Daily puzzle #${puzzleNumber(config.date)}, ${config.date}${config.hard ? ', hard mode' : ''}`,
  );
  await withPrompter((prompter) =>
    playWithNotices(session, prompter, () => playRound(session, prompter, coach), true),
  );
  const { view, over } = session.snapshot();
  if (over) {
    const diary = await readDiary(device.store, today());
    print(shareResult(config, view, wasKnown(diary, config.date)));
    if (process.stdin.isTTY) print(describeStreak(diary.streak));
  }
  print('Game over. Good bye.');
}

/** Prints how each puzzle so far stands, and the streak. */
export async function listDays(asJson: boolean): Promise<void> {
  const diary = await readDiary(platform.store, today());
  const lines = [...diary.days.map(describeEntry), describeStreak(diary.streak)];
  print(asJson ? JSON.stringify(diary) : lines.join('\n'));
}
