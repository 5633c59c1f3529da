import { say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask } from './api.ts';
import { nameOfPress } from './presses.ts';

beforeAll(() => loadLanguage('et'));
afterAll(() => loadLanguage('en'));

async function refusalOf(error: object) {
  const body = { error: { code: 'refused', message: 'In English.', ...error } };
  const fetch = () => Promise.resolve(Response.json(body, { status: 409 }));
  const reply = await ask({ origin: 'http://parlour.test', fetch }, '/api/rooms');
  return reply.problem;
}

test("a server's refusal is said in the reader's language, and keeps its English", async () => {
  const problem = await refusalOf({ id: 'server.room-full', values: { most: 30_000 } });
  expect(say(problem)).toBe('Tuppa mahub kuni 30\u00a0000 mängijat.');
  expect(problem).toMatchObject({ code: 'refused', message: 'In English.' });
});

test('control characters in its values are replaced', async () => {
  const code = { items: ['\u001b[2J', { message: '\u202e' }], joiner: '\u0007' };
  expect(say(await refusalOf({ id: 'server.no-room', values: { code } }))).toContain(
    'Koodiga \uFFFD[2J\uFFFD\uFFFD tuba',
  );
});

const withCode = (code: unknown) => ({ id: 'server.no-room', values: { code } });

test.each([
  {},
  { id: 'server.from-a-later-release' },
  { id: 'constructor' },
  { id: ['text'] },
  { id: null },
  { id: 'server.no-room' },
  { id: 'server.no-room', values: null },
  { id: 'server.no-room', values: 'text' },
  { id: 'server.room-full', values: { most: 'many' } },
  withCode(null),
  withCode(true),
  withCode([]),
  withCode({ id: 'server.from-a-later-release' }),
  withCode({ message: 7 }),
  withCode({ items: 7, joiner: 'and' }),
  withCode({ figure: 1, options: { minimumFractionDigits: 999 } }),
])('a refusal with %j falls back to its message', async (error) => {
  expect(say(await refusalOf(error))).toBe('In English.');
});

test('a press is named in the language, and never by its secret', () => {
  const moves = ['call', 'call 7', 'guess 1234', 'secret 1234', 'admit all', 'pass 2'];
  expect(moves.map(nameOfPress).map(say)).toEqual([
    'Järgmine pall',
    'Pall 7',
    'Pakkumine 1234',
    'Sinu salakood',
    'Lase sisse kõik',
    'pass 2',
  ]);
});
