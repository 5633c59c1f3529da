import { expect, test } from 'vitest';
import { calls, finishOrder, host, refusal, view } from '../../../../tests/night.ts';
import { unwrap } from '../../../result.ts';
import { auditNight } from '../fairness/audit.ts';
import { exportNight } from '../files/file.ts';

const NIGHT = { title: 'Sprnig fair', cards: 50, games: ['us75: line', 'us75: line'] };
const STRICT = { ...NIGHT, lastBall: true };
const [{ serial, wonAt }] = finishOrder(NIGHT, 50);
const fileAfter = async (moves) => exportNight((await host(NIGHT, moves)).snapshot().record);

test('a rule set before the first ball is committed to, and leaves the balls as they were', () => {
  const moves = ['words owl', ...calls(9)];
  expect(view(NIGHT, 'words owl', 'last-ball on', ...calls(9))).toEqual(view(STRICT, ...moves));
  expect(view(STRICT, ...moves).commitment).not.toBe(view(NIGHT, ...moves).commitment);
});

test('a game that has shown a ball keeps its rule, and the next takes the new one', () => {
  const late = [...calls(wonAt + 1), `claim ${serial}`];
  expect(view(NIGHT, 'call', 'undo', 'last-ball on', ...late)).toMatchObject({
    winners: [{ serial }],
    lastBall: false,
    commitment: view(NIGHT).commitment,
    host: { lastBall: true },
  });
  expect(refusal(STRICT, 'call', 'undo', 'last-ball off', ...late)).toMatch(/last ball/);
  expect(view(NIGHT, 'call', 'last-ball on', 'end', 'next')).toMatchObject({
    lastBall: true,
    commitment: view(STRICT, 'call', 'end', 'next').commitment,
  });
});

test('a title or a rule that makes no sense is refused', () => {
  const moves = ['title', `title ${'x'.repeat(61)}`, 'last-ball', 'last-ball maybe'];
  expect(moves.map((move) => refusal(NIGHT, move))).toEqual([
    "Give the night's title.",
    'The title may have up to 60 characters.',
    expect.stringMatching(/^The last-ball rule .*on.*off/),
    expect.stringMatching(/^The last-ball rule .*maybe/),
  ]);
});

test('the audit tells of both changes, and finds either one forged', async () => {
  const moves = ['call', 'title Spring fair', 'last-ball on', 'end', 'next', 'call', 'close'];
  const file = await fileAfter(moves);
  const { title, message, games, digest } = unwrap(auditNight(file));
  expect([title, message]).toEqual([
    'Spring fair',
    expect.stringMatching(/The night was first called "Sprnig fair"\.$/),
  ]);
  expect(games.map(({ notes }) => notes.filter((note) => /rule/.test(note)))).toEqual([
    [],
    ['The rule was changed before its first ball. A claim must include the last ball.'],
  ]);
  expect(unwrap(auditNight(file.replace('last-ball on', 'last-ball off'))).message).toMatch(
    /^The file has been altered, in game 2/,
  );
  expect(unwrap(auditNight(file.replace('title Spring', 'title May'), { digest })).sound).toBe(
    false,
  );
});
