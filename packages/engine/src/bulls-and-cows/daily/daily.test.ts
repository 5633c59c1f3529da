import { say } from '@parlour/messages';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { device, viewAfter } from '../../../tests/playing.ts';
import { unwrap } from '../../result.ts';
import { noteGlimpse } from '../known.ts';
import { RULE_SETS } from '../rules.ts';
import { dayOfPuzzle, localDay, parseDay, puzzleNumber, weekday } from './calendar.ts';
import { describeDay, openDaily, readDiary } from './diary.ts';
import { dailyGame, shareResult } from './game.ts';

const secretOf = (date) => viewAfter(dailyGame, { date }, 'give up').secret;

async function play(platform, today, date, ...moves) {
  const session = unwrap(await openDaily(platform, { today, date }));
  for (const move of moves)
    unwrap(await session.play(move.replace('win', `guess ${secretOf(date)}`)));
  return session;
}

describe('the calendar', () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ['2026-12-01', 1, 1],
    ['2027-01-01', 32, 4],
    ['2028-03-01', 457, 2],
  ])('%s is number %i', (day, number, dayOfWeek) => {
    expect([puzzleNumber(day), dayOfPuzzle(number), weekday(day)]).toEqual([
      number,
      day,
      dayOfWeek,
    ]);
  });

  test.each(['Europe/Tallinn', 'America/Santiago', 'Australia/Lord_Howe', 'Pacific/Kiritimati'])(
    'in %s, the number rises by one at each local midnight of a year',
    (zone) => {
      vi.stubEnv('TZ', zone);
      expect(new Date(2027, 0, 1).getTimezoneOffset()).not.toBe(0);
      for (let day = 1; day <= 366; day++) {
        const moments = [new Date(2026, 11, day), new Date(2026, 11, day, 23, 59, 59)];
        expect(moments.map((moment) => puzzleNumber(localDay(moment)))).toEqual([day, day]);
      }
    },
  );

  test.each(['2027-02-29', '2027-13-01', '1/12/2026', '', '2026-11-30'])(
    '%j has no puzzle',
    (day) => {
      expect(parseDay(day).ok).toBe(false);
    },
  );
});

test('the secrets of the first days never change', () => {
  expect([1, 2, 3].map(dayOfPuzzle).map(secretOf)).toMatchInlineSnapshot(`
    [
      "2781",
      "6425",
      "2378",
    ]
  `);
});

test('a shared result shows replies and no guess', () => {
  const config = { date: '2026-12-25', hard: true };
  const clues = [
    { guess: '1234', bulls: 1, cows: 2 },
    { guess: '1382', bulls: 4, cows: 0 },
  ];
  expect(say(shareResult(config, { status: 'won', clues, hard: true, assisted: true }))).toBe(
    'Parlour daily #25 · 2 guesses · hard mode · with the coach\n🟢🔶🔶⬜\n🟢🟢🟢🟢',
  );
});

describe('the diary', () => {
  const [first, second, third, fourth] = [1, 2, 3, 4].map(dayOfPuzzle);

  test('a finished puzzle opens finished, whatever the mode asked for', async () => {
    const platform = device();
    await play(platform, first, first, 'give up');
    const again = unwrap(await openDaily(platform, { today: first, hard: true }));
    expect(again.snapshot()).toMatchObject({ over: true, view: { hard: false } });
  });

  test('a puzzle begun before midnight counts for its own day', async () => {
    const platform = device();
    await play(platform, first, first, 'guess 0123');
    await play(platform, second, first, 'win');
    const { days, streak } = await readDiary(platform.store, second);
    expect(days).toMatchObject([
      { status: 'won', guesses: 2, late: false },
      { status: 'unplayed' },
    ]);
    expect(streak).toEqual({ current: 1, longest: 1 });
  });

  test('a missed day ends the streak, and playing it late does not mend it', async () => {
    const platform = device();
    for (const day of [first, second, fourth]) await play(platform, day, day, 'win');
    await play(platform, fourth, third, 'win');
    const { days, streak } = await readDiary(platform.store, fourth);
    expect(days[2]).toMatchObject({ status: 'won', late: true });
    expect(streak).toEqual({ current: 1, longest: 2 });
  });

  test('a streak lives while midnight finds a puzzle in mid-game, but no longer', async () => {
    const platform = device();
    for (const day of [first, second, third]) await play(platform, day, day, 'win');
    await play(platform, fourth, fourth, 'guess 0123');
    expect((await readDiary(platform.store, dayOfPuzzle(5))).streak.current).toBe(3);
    expect((await readDiary(platform.store, dayOfPuzzle(6))).streak.current).toBe(0);
  });

  test('a puzzle that stood open for days before its first guess is late', async () => {
    let time = `${first}T12:00:00.000Z`;
    const platform = { ...device(), now: () => time };
    const session = await play(platform, first, first);
    time = `${third}T12:00:00.000Z`;
    await session.play(`guess ${secretOf(first)}`);
    expect(say(describeDay((await readDiary(platform.store, third)).days[0]))).toBe(
      'won in 1 guess, late',
    );
  });

  test('a second window in hard mode shares the one try', async () => {
    const platform = device();
    const normal = await play(platform, first, first);
    const hard = unwrap(await openDaily(platform, { today: first, hard: true }));
    await hard.play('give up');
    expect((await normal.play(`guess ${secretOf(first)}`)).problem.code).toBe('moved-on');
    expect(normal.snapshot().view).toMatchObject({ status: 'given-up', hard: true });
  });

  test('a secret that was glimpsed adds nothing to the streak', async () => {
    const platform = device();
    await noteGlimpse(platform, { ...RULE_SETS.classic, date: first });
    await play(platform, first, first, 'win');
    const { days, streak } = await readDiary(platform.store, first);
    expect([say(describeDay(days[0])), streak.current]).toEqual([
      'won in 1 guess, secret known',
      0,
    ]);
  });

  test('a puzzle that is out in a time zone ahead can be played, and counts on its day', async () => {
    const platform = { ...device(), now: () => `${first}T10:00:00.000Z` };
    for (const day of [first, second]) await play(platform, first, day, 'win');
    expect((await readDiary(platform.store, first)).streak.current).toBe(1);
    expect((await readDiary(platform.store, second)).streak.current).toBe(2);
  });

  test('tomorrow is not out yet', async () => {
    const { problem } = await openDaily(device(), { today: first, date: second });
    expect(problem.message).toBe('The puzzle for 2026-12-02 is not out yet.');
  });
});
