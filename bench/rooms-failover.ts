import { randomUUID } from 'node:crypto';
import { emptyDatabase, startPostgres } from '../packages/server/tests/postgres.ts';
import { whileServing, type Serving } from '../tests/serving.ts';
import { now, withAudience, type Audience } from './rooms-audience.ts';
import { callTie, TIED_GAME } from './rooms-claims.ts';
import {
  fillRoom,
  onOwnLine,
  peakOf,
  play,
  viewOf,
  type FullRoom,
  type Person,
} from './rooms-hall.ts';
import type { Measurement } from './table.ts';
import { median, PARLOUR } from './timing.ts';

const PHONES = 10_000;
const WINNERS = 1000;
/** Before the kill, and again after it. */
const CALLS = 20;

/** Two processes on PostgreSQL share a room of 10,000. The host's is killed with a call on its way. */
export async function measureFailover(): Promise<Measurement[]> {
  const postgres = await startPostgres();
  try {
    const settings = { env: { DATABASE_URL: await emptyDatabase(postgres.url) } };
    const withServer = (use: (server: Serving) => Promise<Measurement[]>): Promise<Measurement[]> =>
      whileServing(PARLOUR, (_, server) => use(server), settings);
    return await withServer((doomed) =>
      withServer((survivor) => withAudience((audience) => carry(doomed, survivor, audience))),
    );
  } finally {
    postgres.remove();
  }
}

async function carry(
  doomed: Serving,
  survivor: Serving,
  audience: Audience,
): Promise<Measurement[]> {
  const setting = { config: { games: [TIED_GAME, 'uk90'] }, phones: PHONES };
  const room = await fillRoom(audience, [doomed.origin, survivor.origin], setting);
  const { host } = room;
  const claiming = await timeTie(room, audience);
  const movedHost = { ...host, origin: survivor.origin };
  let [delivered, shown] = [0, ''];

  /** Gives the time until the last phone had the call. */
  async function time(call: () => Promise<number>): Promise<number> {
    const start = now();
    const [delivery] = await audience.deliveries([{ code: host.code, seq: await call() }]);
    const { times, skipped, differing, data } = delivery!;
    delivered += times.length - Math.max(skipped, differing);
    shown = data;
    return Math.max(...times) - start;
  }
  async function callOn(caller: Person): Promise<number> {
    const times: number[] = [];
    while (times.length < CALLS) times.push(await time(() => play(caller, 'call')));
    return median(times);
  }

  const before = await callOn(host);
  const peak = peakOf(doomed);
  const during = await time(async () => {
    const id = randomUUID();
    const sent = play(host, 'call', { id }).catch(() => undefined);
    // By then the move is usually stored, and half sent to the phones.
    setTimeout(() => void doomed.stop('SIGKILL'), before / 4);
    await sent;
    await doomed.stop('SIGKILL');
    return play(movedHost, 'call', { id });
  });
  const next = await time(() => play(movedHost, 'call'));
  const after = await callOn(movedHost);

  const calls = 2 * CALLS + 2;
  const { called } = await viewOf(movedHost);
  if (called.length !== calls || !shown.includes(JSON.stringify(called)))
    throw new Error(`${calls} calls left the balls ${called.join(' ')}.`);
  return [
    {
      name: 'Calls delivered, of those due',
      unit: 'events',
      figure: delivered,
      baseline: calls * PHONES,
      target: { on: 'ratio', bound: 'at least', limit: 1 },
    },
    {
      name: 'The call at the kill and the next, against two before it',
      unit: 'ms',
      figure: during + next,
      baseline: 2 * before,
    },
    {
      name: '1,000 wins on one ball over both, all answered, against one call',
      unit: 'ms',
      figure: claiming,
      baseline: before,
      target: { on: 'figure', bound: 'at most', limit: 2000 },
    },
    { name: 'A later call, against one before it', unit: 'ms', figure: after, baseline: before },
    {
      name: "The survivor's peak memory, against the other's",
      unit: 'MB',
      figure: peakOf(survivor),
      baseline: peak,
      target: { on: 'figure', bound: 'at most', limit: 500 },
    },
  ];
}

/** Times a burst of wins, half on each process, and goes on to the next game. */
async function timeTie(room: FullRoom, audience: Audience): Promise<number> {
  const { host } = room;
  const { seq, winners } = await callTie(room, WINNERS);
  await audience.deliveries([{ code: host.code, seq }]);
  const guests = winners.map(onOwnLine);
  const start = now();
  await Promise.all(guests.map((guest) => play(guest, 'claim')));
  const answered = now() - start;
  for (const { agent } of guests) agent!.destroy();
  if ((await viewOf(host)).winners.length !== WINNERS)
    throw new Error('A win was lost or doubled.');
  await play(host, 'end');
  await audience.deliveries([{ code: host.code, seq: await play(host, 'next') }]);
  return answered;
}
