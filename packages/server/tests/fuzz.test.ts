import { playMove } from '@parlour/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinLink, parseJoinLink } from '@parlour/client/internal/rooms';
import { ROOM_GAMES } from '@parlour/engine/internal/shared';
import { LIMITS } from '../src/limits.ts';
import { server, storage } from './hall.ts';

const limits = Object.fromEntries(
  Object.keys(LIMITS)
    .filter((name) => /^rooms|Minute$/.test(name))
    .map((name) => [name, Infinity]),
);

const key = fc.constantFrom(...'019 ,:-"\\{}[]/%?#oIu\0\u001b\u202e🎲', '\ud83c', '');
const slip = fc.tuple(fc.noBias(fc.nat()), fc.nat(1), key);
const mistype = (text, [place, lost, key]) =>
  text.slice(0, place % (text.length + 1)) + key + text.slice((place % (text.length + 1)) + lost);
const sometimesMistyped = (text) =>
  fc
    .tuple(text, fc.option(slip, { freq: 2 }))
    .map(([text, slip]) => (slip ? mistype(text, slip) : text));

const anything = fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' });
const mostly = (arbitrary) => fc.oneof({ weight: 6, arbitrary }, anything);
const typed = (...texts) => mostly(sometimesMistyped(fc.constantFrom(...texts)));
const some = (fields) => fc.record(fields, { requiredKeys: [] });

const NAME = typed('Ann', ' Jo  Õun ');
const GAMES = {
  bingo: {
    config: some({
      title: NAME,
      cards: mostly(fc.nat(200)),
      games: mostly(fc.array(typed('uk90: line = €5, full', 'speed30'), { maxLength: 2 })),
    }),
    move: typed(
      ...['call', 'call 17', 'undo', 'words owl', 'next', 'award Jo', 'claim 9996', 'claim'],
      ...['sell 1-9, 12', 'cards 60', 'remove 1', 'plan ["us75: line"]', 'lock', 'close'],
    ),
  },
  duel: {
    config: some({ name: NAME, rules: typed('classic', 'moo') }),
    move: typed('secret 1234', 'guess 1243', 'guess 1234', 'give up', 'rematch', 'leave'),
  },
};

const evening = fc.constantFrom(...Object.keys(GAMES)).chain((name) => {
  const { config, move } = GAMES[name];
  const request = fc.oneof(
    fc.record({ route: fc.constant('players'), body: fc.record({ name: NAME }) }),
    {
      weight: 4,
      arbitrary: fc.record({
        route: fc.constant('moves'),
        seat: fc.nat(1),
        body: fc.record({ id: mostly(fc.nat(30).map(String)), move }),
      }),
    },
  );
  const sent = fc
    .tuple(request, fc.option(slip, { freq: 2 }), fc.nat(3))
    .map(([request, slip, odds]) => {
      const text = JSON.stringify(request.body);
      return { ...request, body: (slip && odds === 0 ? mistype(text, slip) : text).toWellFormed() };
    });
  return fc.tuple(fc.constant(name), config, fc.array(sent, { maxLength: 20, size: 'max' }));
});

function expectRefusal({ status, error }) {
  expect(Math.floor(status / 100)).toBe(4);
  expect(error.message).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]{10,300}[.!?]$/u);
  expect(error.message).not.toContain('undefined');
}

test('a request is refused and changes nothing, or does what the engine does, durably', async () => {
  const { db, serve } = await storage();
  const [hall, restarted] = [serve({ limits }), serve({ limits })];
  let [played, refused] = [0, 0];
  const property = fc.asyncProperty(evening, async ([name, settings, requests]) => {
    const game = await ROOM_GAMES[name].load();
    const config = game.parseConfig(settings);
    const opened = await hall.ask('/rooms', { body: { game: name, config: settings } });
    if (!config.ok) return expectRefusal(opened);
    const { code, token } = opened;
    const [{ seed }] = await db
      .selectFrom('rooms')
      .select('seed')
      .where('code', '=', code)
      .execute();
    const [tokens, ids] = [[token], new Set()];
    let [state, seq] = [game.start(config.value, seed), 0];
    for (const { route, seat: wanted, body } of requests) {
      const seat = route === 'players' ? tokens.length : wanted % tokens.length;
      const reply = await hall.ask(`/rooms/${code}/${route}`, { body, token: tokens[seat] });
      if (reply.error) {
        expectRefusal(reply);
        // A refusal by the rules is the engine's own, word for word.
        if (reply.status === 409 && route === 'moves' && JSON.parse(body).after === undefined) {
          expect(reply.error).toEqual(playMove(game, state, JSON.parse(body).move, seat).problem);
          refused++;
        }
        continue;
      }
      const { name, id, move } = JSON.parse(body);
      if (reply.token) tokens.push(reply.token);
      else if (ids.has(`${seat} ${id}`)) continue;
      else ids.add(`${seat} ${id}`);
      const next = playMove(game, state, reply.token ? `join ${name}` : move, seat);
      expect(next.problem).toBeUndefined();
      [state, seq, played] = [next.value, seq + 1, played + 1];
    }
    for (const server of [hall, restarted]) {
      const { view, ...reply } = await server.ask(`/rooms/${code}`, { token });
      expect([reply.seq, view]).toEqual([seq, game.view(state, 0)]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
  expect(Math.min(played, refused)).toBeGreaterThan(20);
});

test('a body nested as deep as it can be is refused', async () => {
  const hall = await server();
  const { code, token } = await hall.open();
  const deep = '['.repeat(30_000) + ']'.repeat(30_000);
  for (const [path, body] of [
    ['', `{"game":"bingo","config":{"games":${deep}}}`],
    [`/${code}/players`, `{"name":${deep}}`],
    [`/${code}/moves`, `{"id":1,"move":"plan ${deep}"}`],
  ]) {
    expectRefusal(await hall.ask(`/rooms${path}`, { body, token }));
  }
});

test('a mistyped link is refused, or names the room that it shows', () => {
  const code = fc.stringMatching(/^[0-9A-HJKMNP-TV-Z]{6}$/);
  const origin = fc.constantFrom('http://parlour.test:3000', 'https://parlour.test');
  const property = fc.property(origin, code, slip, (origin, code, slip) => {
    expect(parseJoinLink(joinLink(origin, code)).value).toEqual({ origin, code });
    const written = mistype(code, slip);
    const { value, problem } = parseJoinLink(joinLink(origin, written));
    if (problem) return expectRefusal({ status: 404, error: problem });
    const shown = written
      .replace(/[^\da-z]/gi, '')
      .replace('o', '0')
      .replace('I', '1');
    expect(value).toEqual({ origin, code: shown.toUpperCase() });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
