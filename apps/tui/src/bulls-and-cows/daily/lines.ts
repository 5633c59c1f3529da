import { puzzleNumber } from '@parlour/engine/bulls-and-cows/daily/calendar';
import { openDaily, readDiary } from '@parlour/engine/bulls-and-cows/daily/diary';
import { shareResult } from '@parlour/engine/bulls-and-cows/daily/game';
import { unwrap } from '@parlour/engine/result';
import { memoryStore } from '@parlour/engine/store';
import { print, tell } from '../../cli/output.ts';
import { platform } from '../../storage/platform.ts';
import { playRound } from '../lines/round.ts';
import { converse } from '../lines/table.ts';
import type { DailyChoices } from './DailyScreen.tsx';
import { today } from './today.ts';
import { describeEntry, describeStreak } from './words.ts';

/** Plays a puzzle as plain lines. A person has one try a day here too; a script uses up none. */
export async function playDailyLines({ date, hard, coach = false }: DailyChoices): Promise<void> {
  const isPerson = process.stdin.isTTY;
  const store = isPerson ? platform.store : memoryStore();
  const session = unwrap(await openDaily({ ...platform, store }, { today: today(), date, hard }));
  const { config } = session.snapshot().record;
  print(
    `Daily puzzle #${puzzleNumber(config.date)}, ${config.date}${config.hard ? ', hard mode' : ''}`,
  );
  await converse(async (prompter) => {
    const isOver = await playRound(session, prompter, coach);
    const { view, notices } = session.snapshot();
    for (const { message } of notices) tell(message);
    if (isOver) print(shareResult(config, view));
    if (isOver && isPerson) print(describeStreak((await readDiary(store, today())).streak));
  });
  print('Game over. Good bye.');
}

/** Prints how each puzzle so far stands, and the streak. */
export async function listDays(asJson: boolean): Promise<void> {
  const diary = await readDiary(platform.store, today());
  const lines = [...diary.days.map(describeEntry), describeStreak(diary.streak)];
  print(asJson ? JSON.stringify(diary) : lines.join('\n'));
}
