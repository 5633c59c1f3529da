import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { unwrap } from '@parlour/engine';
import { dealTicket, formatOf, parseDeckGame } from '@parlour/engine/internal/bingo';
import { auditNight, importNight, winnersAsCsv } from '@parlour/engine/internal/night';
import { calls, host, view } from '@parlour/engine/tests/night';
import { device } from '@parlour/engine/tests/playing';
import { say } from '@parlour/messages';
import { Desk } from './desk.ts';
import { withRules } from './house-rules.ts';
import { nightOnDevice } from './night-client.ts';
import { isProgramme } from './planning.ts';
import { inFormat, usualGame } from './programme.ts';
import { warnOfChangedDecks } from './replanning.ts';

const twelve = (item) => ({
  title: 'T',
  items: Array.from({ length: 12 }, (_, at) => item(at + 1)),
});
const FILE = `${'a'.repeat(32)}.mp3`;
const QUIZ = { deck: twelve((n) => ({ face: `${7 * n}`, questions: [`7 × ${n}?`] })) };
const SONGS = { deck: twelve((n) => ({ face: `Song ${n}`, song: { file: FILE, from: 10 } })) };
const WORDS = { deck: twelve((n) => `=word ${n}`), series: 'fair' };
const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function seat(settings, moves) {
  const [said, heard] = [[], []];
  const desk = new Desk(nightOnDevice(await host(settings, moves)), {
    speak: (utterances) => said.push(...utterances.map(({ text }) => text)),
    hush: () => {},
    playSong: ({ from }) => heard.push(from) && (() => heard.push('stop')),
  });
  desk.follow();
  desk.prefer({ seconds: 2, nicknames: true });
  const counts = ({ view } = desk.snapshot()) => [view.called.length, view.asked?.length ?? 0];
  return { desk, said, heard, counts };
}

describe('questions', () => {
  const order = view(QUIZ, ...calls(3), 'reveal').called;

  test('the main key asks and reveals by turns, and its bounce gives no answer away', async () => {
    const { desk, said, counts } = await seat(QUIZ);
    await desk.click('forward');
    await desk.click('forward');
    expect(counts()).toEqual([0, 1]);
    desk.togglePeek();
    await pass(1).then(() => desk.click('forward'));
    expect([counts(), desk.snapshot().isPeeking]).toEqual([[1, 0], false]);
    for (const move of ['call', 'call', 'reveal']) await pass(1).then(() => desk.press(move));
    const [[a, b, c], [x, y, z]] = [order, order.map((ball) => 7 * ball)];
    expect(said).toEqual([`7 × ${a}?`, `${x}.`, `7 × ${b}?`, `7 × ${c}?`, `${y}. ${z}.`]);
  });

  test('so does the timer', async () => {
    const { desk, counts } = await seat(QUIZ);
    desk.resume();
    await pass(6.5);
    expect([counts(), desk.snapshot().running]).toEqual([[1, 1], true]);
  });

  test('a hat gives a face, a question or a number on the sheet, and never guesses', async () => {
    const { desk } = await seat(QUIZ);
    for (const typed of ['7', '7 × 3?', '#7']) unwrap(await desk.enter(typed));
    expect(desk.snapshot().host.hidden).toEqual([1, 3, 7]);
    const refusal = async (typed) => (await desk.enter(typed)).problem.message;
    expect(await refusal('8')).toMatch('type #8');
    expect(await refusal('#13')).toMatch('1 to 12');
    expect(await refusal('21')).toBe('“21” was already called, as call 2.');
    await pass(1).then(() => desk.click('forward'));
    const mended = unwrap(await desk.correct('correct', 3, '28'));
    expect(mended.corrected).toBe('Correction: call 2 was “28”, not “21”.');
  });
});

test('a song plays when it is asked, and goes on from where a claim paused it', async () => {
  const { desk, heard, said } = await seat(SONGS);
  await desk.click('forward');
  await pass(3);
  desk.claims.open();
  desk.jukebox.play();
  desk.jukebox.replay();
  expect([desk.snapshot().song, said]).toEqual(['playing', []]);
  await desk.click('forward');
  expect([desk.snapshot().song, heard]).toEqual([undefined, [10, 'stop', 13, 'stop', 10, 'stop']]);
  expect((await seat(SONGS, ['call'])).desk.snapshot().song).toBe('stopped');
});

test('with no caller, a paper card is marked on the desk and accepted under a name', async () => {
  const { desk } = await seat({ ...WORDS, noCaller: true, lastBall: true });
  await desk.click('forward');
  expect((await desk.claims.check(4)).won).toBe(false);
  const [top, [other]] = dealTicket(formatOf(desk.snapshot().view), 'fair', 4);
  for (const ball of [...top, other]) desk.claims.toggleMark(ball);
  const accepted = unwrap(await desk.claims.award('3rd floor'));
  expect(accepted.message).toBe('Line: won by 3rd floor (card 4).');
  expect(winnersAsCsv(accepted, say)).toContain('4,3rd floor,,,1');
  expect(unwrap(auditNight(unwrap(await desk.night.file()))).message).toMatch('had no caller');
});

test("a deck's night names its faces in its files, and an altered one is found", async () => {
  const { desk } = await seat(WORDS, [...calls(12), 'claim 1', 'close']);
  const file = unwrap(await desk.night.file());
  expect(winnersAsCsv(desk.snapshot().view, say)).toMatch(/,Item,.*\n1,"T, 3×3",.*,'=word \d+,1/);
  expect(unwrap(auditNight(file)).sound).toBe(true);
  expect((await importNight(device().store, file)).ok).toBe(true);
  const altered = unwrap(auditNight(file.replace('"faces":["=word', '"faces":["=ward')));
  expect(altered.games[0].faults).toEqual([
    "The deck or the items announced are not the record's.",
  ]);
});

test('a game keeps its deck through its rules, and a change of deck is warned of', () => {
  const [words, quiz] = [WORDS, QUIZ].map((night) => unwrap(parseDeckGame(night)));
  const jackpot = { ...usualGame(words), prizes: [{ pattern: 'corners', within: 5 }] };
  const game = withRules(jackpot, { noCaller: true, skipColumns: true });
  expect(game).toEqual({ ...words, prizes: [{ pattern: 'corners' }], noCaller: true });
  expect(inFormat(game, quiz)).toEqual({ ...game, ...quiz });
  expect(inFormat(game, 'us75')).toEqual(usualGame('us75'));
  expect([[game], [{ ...game, deck: quiz.deck }]].map(isProgramme)).toEqual([true, false]);
  const warning = (games) => warnOfChangedDecks(view(WORDS), games);
  expect(say(warning([usualGame(quiz)]))).toMatch(`series fair@${words.format.slice(-8)}`);
  expect(warning([game, usualGame(quiz)])).toBeUndefined();
});
