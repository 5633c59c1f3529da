import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { closenessOf } from '../packages/engine/src/bingo/night/judging/closeness.ts';
import { now } from './rooms-audience.ts';
import {
  ask,
  bodyOf,
  copyRoom,
  fillRoom,
  look,
  onOwnLine,
  play,
  processorTimeOf,
  viewOf,
  withSides,
} from './rooms-hall.ts';
import type { FullRoom, Person, Reply, Side } from './rooms-hall.ts';
import type { Measurement } from './table.ts';

/** Its first ball is on three cards in ten, and they all win. */
export const TIED_GAME = { format: 'speed30', prizes: [{ pattern: 'X../.../... anywhere' }] };

const WITHIN_2_S = { on: 'figure', bound: 'at most', limit: 2000 } as const;
/** A host fetches their view at each event, and a crowd's claims share one this often. */
const SHARING_MS = 250;
/** No card of nine numbers is full by then. */
const FALSE_ROUNDS = 5;

/** How long a burst of claims took, from its start. */
interface Burst {
  readonly answered: number;
  /** Until every listener had the last of them. */
  readonly told: number;
  readonly megabytes: number;
  readonly processorTime: number;
}

/** A hundred guests with six cards each all claim wrongly, and their host calls just after them. */
export function measureFalseClaims(): Promise<Measurement[]> {
  return withSides(async (own, bare) => {
    const setting = { config: { format: 'speed30' }, phones: 100, cardsEach: 6 };
    const room = await fillRoom(own.audience, [own.server.origin], setting);
    const twin = await copyRoom(bare, room);
    const { code } = twin;
    const guests = [...room.guests.values()];
    let [figure, baseline] = [0, 0];
    await play(room.host, 'call');
    for (let seq = 1; seq <= FALSE_ROUNDS; seq++) {
      let start = now();
      const refusals = Promise.all(guests.map((guest) => claim(guest)));
      const due = { code, seq: await play(room.host, 'call') };
      const { times, data } = (await own.audience.deliveries([due]))[0]!;
      figure = Math.max(figure, Math.max(...times) - start);
      const replies = await refusals;
      if (
        replies.some(
          (reply) => reply.json<{ error?: { code: string } }>().error?.code !== 'not-won',
        )
      )
        throw new Error('A false claim was not refused.');

      start = now();
      await Promise.all([
        ...guests.map((guest, index) =>
          claim({ ...guest, origin: twin.origin }, `?bytes=${replies[index]!.bytes}`),
        ),
        ask(twin, `/moves?seq=${seq}&bytes=${data.length}`, { id: randomUUID(), move: 'call' }),
      ]);
      const [delivery] = await bare.audience.deliveries([{ code, seq }]);
      baseline = Math.max(baseline, Math.max(...delivery!.times) - start);
    }
    const name = 'The slowest call behind 100 false claims of 6 cards';
    return [{ name, unit: 'ms', figure, baseline, target: WITHIN_2_S }];
  });
}

/** Hundreds win on one ball, before 900 phones. */
export function measureTie(): Promise<Measurement[]> {
  return withSides(async (own, bare) => {
    const setting = { config: { games: [TIED_GAME] }, phones: 900 };
    const room = await fillRoom(own.audience, [own.server.origin], setting);
    return measureWinners([own, room], [bare, await copyRoom(bare, room)]);
  });
}

/**
 * Calls the first ball of a {@link TIED_GAME}, and has its winners claim at once. Each makes a new
 * connection, and fetches their view once answered, as the host does throughout. The bare server answers as many, with as many
 * bytes, and then broadcasts once.
 */
export async function measureWinners(
  [own, room]: [Side, FullRoom],
  [bare, twin]: [Side, Person],
  most: number = Infinity,
): Promise<Measurement[]> {
  const { code } = twin;
  const { seq, winners } = await callTie(room, most);
  const [before] = await own.audience.deliveries([{ code, seq }]);
  const views: number[] = [];
  let last = 0;
  let size = 0;
  let hostsView = 0;

  const figure = await burst(own, winners, before!.bytes, {
    claim: async (guest) =>
      void (last = Math.max(last, bodyOf<{ seq: number }>(await claim(guest)).seq)),
    look: async (guest, index) => void (views[index] = (await look(guest)).bytes),
    watch: async () => void (hostsView = (await look(room.host)).bytes),
    tell: async () => {
      const [delivery] = await own.audience.deliveries([{ code, seq: last }]);
      if (delivery!.differing > 0) throw new Error('The listeners were told different things.');
      size = delivery!.data.length;
      return delivery!;
    },
  });
  if ((await viewOf(room.host)).winners.length !== winners.length)
    throw new Error('A win was lost or doubled.');

  const [earlier] = await bare.audience.deliveries([{ code, seq: 0 }]);
  const baseline = await burst(bare, winners, earlier!.bytes, {
    claim: async (guest) => void (await claim(guest, `?bytes=${`{"seq":${last}}`.length}`)),
    look: async (guest, index) => void (await ask(guest, `?bytes=${views[index]}`)),
    watch: async () => void (await ask(twin, `?bytes=${hostsView}`)),
    tell: async () => {
      await ask(twin, `/moves?seq=${last}&bytes=${size}`, {});
      return (await bare.audience.deliveries([{ code, seq: last }]))[0]!;
    },
  });
  const row = (name: string, unit: string, key: keyof Burst): Measurement => ({
    name,
    unit,
    figure: figure[key],
    baseline: baseline[key],
  });
  const count = winners.length.toLocaleString('en');
  return [
    { ...row(`${count} wins on one ball, all answered`, 'ms', 'answered'), target: WITHIN_2_S },
    row('Every phone has the last of them', 'ms', 'told'),
    row("The server's processor time for them", 'ms', 'processorTime'),
    row('Events sent for them', 'MB', 'megabytes'),
    {
      name: 'The last event, against the one before any win',
      unit: 'bytes',
      figure: size,
      baseline: before!.data.length,
      target: { on: 'figure', bound: 'at most', limit: 5000 },
    },
  ];
}

/** Calls the first ball of a {@link TIED_GAME}, and gives its place and some who have won. */
export async function callTie(
  { host, guests }: FullRoom,
  most: number,
): Promise<{ seq: number; winners: Person[] }> {
  const seq = await play(host, 'call');
  const { complete } = closenessOf(await viewOf(host))!;
  return { seq, winners: complete.slice(0, most).map((serial) => guests.get(serial)!) };
}

interface Steps {
  claim(guest: Person): Promise<void>;
  look(guest: Person, index: number): Promise<void>;
  /** The host's look. */
  watch(): Promise<void>;
  /** Waits, once all are answered, until the listeners know. */
  tell(): Promise<{ times: number[]; bytes: number }>;
}

async function burst(
  { server }: Side,
  winners: readonly Person[],
  bytesBefore: number,
  steps: Steps,
): Promise<Burst> {
  const guests = winners.map((guest) => onOwnLine({ ...guest, origin: server.origin }));
  const spent = processorTimeOf(server);
  const start = now();
  const claims = guests.map((guest) => steps.claim(guest));
  const looks = claims.map((made, index) => made.then(() => steps.look(guests[index]!, index)));
  let answered: number | undefined;
  const all = Promise.all(claims).then(() => (answered = now() - start));
  while (answered === undefined)
    await Promise.all([steps.watch(), Promise.race([all, sleep(SHARING_MS)])]);
  const [{ times, bytes }] = await Promise.all([steps.tell(), ...looks]);
  for (const { agent } of guests) agent!.destroy();
  const processorTime = processorTimeOf(server) - spent;
  return {
    answered,
    processorTime,
    told: Math.max(...times) - start,
    megabytes: (bytes - bytesBefore) / 1e6,
  };
}

function claim(guest: Person, query: string = ''): Promise<Reply> {
  return ask(guest, `/moves${query}`, { id: randomUUID(), move: 'claim' });
}
