import { playMove, unwrap } from '@parlour/engine';
import { nightGame, seatOfHelper } from '@parlour/engine/internal/night';
import { expect, test } from 'vitest';
import { listen, storage, until } from './hall.ts';

const CONFIG = { games: ['uk90', 'us75'], cards: 50, prices: { currency: 'EUR', card: 200 } };

/** Who may make each move. A move that the night cannot take just now is refused for that instead. */
const MAY = {
  'host door': ['sell 1-5: Bo', 'unsell 1', 'extra 1 Tea', 'take 2,50', 'cancel 1'],
  'host checker caller': ['show 3'],
  'host checker caller guest': ['claim 9996'],
  'host caller': [
    ...['words hello', 'call', 'undo', 'correct 1 to 2', 'strike 1', 'insert 2 before 1'],
    ...['award Bo', 'award-prize 1', 'withdraw 1', 'draw-lots', 'interval Tea', 'resume'],
    ...['back', 'end', 'next'],
  ],
  'host door checker caller': ['arrive'],
  host: [
    ...['again', 'plan []', 'title Fair', 'untitle', 'last-ball on', 'series abc', 'cards 60'],
    ...['books 10', 'prices none', 'pay 5', 'cards-each 2', 'lock', 'unlock', 'admit all'],
    ...['remove 9', 'appoint door', 'dismiss 9'],
  ],
  '': ['join Eve'],
};

/** What anyone else is told, whatever they try. */
const REFUSED = { 'old host': 'seat-moved', nobody: 'bad-token' };

/** A room with someone in every role, each with their token. */
async function fullHouse() {
  const { db, serve } = await storage();
  const hall = serve();
  const first = await hall.open(CONFIG);
  const tokens = { guest: (await first.join('Ann')).token, 'old host': first.token, nobody: null };
  for (const [index, role] of ['door', 'checker', 'caller', 'dismissed'].entries()) {
    await first.move(`appoint ${role === 'dismissed' ? 'caller' : role}`);
    const { pass } = await first.issue({ seat: seatOfHelper(index + 1) });
    tokens[role] = (await first.redeem(pass)).token;
  }
  await first.move('dismiss 4');
  const { token } = await first.redeem((await first.issue()).pass);
  // Another process serves them, and knows only what is stored.
  const room = serve().room({ ...first, token });
  return { db, room, roles: Object.entries({ ...tokens, host: token }) };
}

test('each role makes its own moves and no others', async () => {
  const { room, roles } = await fullHouse();
  for (const [allowed, moves] of Object.entries(MAY)) {
    for (const move of moves) {
      for (const [role, token] of roles) {
        const { error } = await room.move(move, { token });
        const code = error?.code;
        if (allowed.split(' ').includes(role)) {
          const never = ['not-your-move', 'unknown-move', 'unavailable', ...Object.values(REFUSED)];
          expect(never, `${role}: ${move}`).not.toContain(code);
        } else expect(code, `${role}: ${move}`).toBe(REFUSED[role] ?? 'not-your-move');
      }
    }
  }
});

test('each role has its own part of the view, and only the host closes, issues and exports', async () => {
  const { room, roles } = await fullHouse();
  const outcomes = {};
  const note = (role, { error }) => outcomes[role].push(error?.code ?? 'ok');
  for (const [role, token] of roles) {
    const { view, error } = await room.get(token);
    const parts = ['host', 'till', 'helper', 'you'].filter((part) => view?.[part]);
    outcomes[role] = [error?.code ?? parts.join(' ')];
    note(role, await room.issue({}, token));
    note(role, await room.move('close', { token }));
  }
  for (const [role, token] of roles) note(role, await room.record(token));
  const barred = ['forbidden', 'not-your-move', 'forbidden'];
  expect(outcomes).toEqual({
    host: ['host till', 'ok', 'ok', 'ok'],
    door: ['till helper', ...barred],
    checker: ['helper', ...barred],
    caller: ['host helper', ...barred],
    dismissed: ['helper', ...barred],
    guest: ['you', ...barred],
    'old host': Array(4).fill('seat-moved'),
    nobody: ['', ...Array(3).fill('bad-token')],
  });
});

test('nothing that any role hears holds a seed or depends on the balls to come', async () => {
  const { db, room, roles } = await fullHouse();
  const events = listen(await room.stream());
  const heard = [];
  // Typed balls are the same whatever the seed, so all that follows from them must be too.
  for (const ball of [5, 17, 90]) await room.move(`call ${ball}`);
  for (const [, token] of roles) {
    for (const move of ['show 3', 'claim 3', 'claim', 'call 17', 'sell 7', 'strike 8'])
      heard.push(await room.move(move, { token }));
    heard.push(await room.get(token), await room.record(token));
  }
  const { seq } = await room.get();
  await until(() => events.at(-1).seq === seq);

  const { seed, config } = await db.selectFrom('rooms').selectAll().executeTakeFirst();
  const { drawSeed, order } = nightGame.start(JSON.parse(config), seed).game;
  const text = JSON.stringify([heard, events]);
  for (const secret of [seed, drawSeed]) expect(text).not.toContain(secret);
  const coming = order.filter((ball) => ![5, 17, 90].includes(ball));
  expect(text).not.toContain(coming.slice(0, 5).join());

  // With another seed behind the same cards, every role would see just the same but the hash.
  const rows = await db.selectFrom('moves').selectAll().orderBy('seq').execute();
  const { series } = (await room.get()).view;
  let twin = nightGame.start({ ...JSON.parse(config), series }, 'another seed');
  for (const { text, seat } of rows) twin = unwrap(playMove(nightGame, twin, text, seat));
  const told = (view) => JSON.stringify(view).replace(/"(commitment|hasGivenSeries)":[^,]*/g, '');
  for (const [, token] of roles.filter(([role]) => role !== 'old host')) {
    const { view, seat = 'audience' } = await room.get(token);
    expect(told(view)).toBe(told(nightGame.view(twin, seat)));
  }
});
