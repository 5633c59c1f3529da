import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { closenessOf } from '../packages/engine/src/bingo/night/judging/closeness.ts';
import type { NightView } from '../packages/engine/src/bingo/night/view.ts';
import { unwrap } from '../packages/engine/src/result.ts';
import {
  ask,
  createRoom,
  joinRoom,
  pathOf,
  postMove,
  type Access,
} from '../packages/client/src/rooms/api.ts';
import { RoomClient } from '../packages/client/src/rooms/room-client.ts';
import type { RoomReply } from '../packages/engine/src/rooms.ts';
import { whileServing, type Serving } from '../tests/serving.ts';
import { Audience, inCrowds } from './rooms-audience.ts';
import type { Measurement } from './table.ts';
import { median, PARLOUR } from './timing.ts';

const PLAYERS = 2000;
const SMALL_ROOMS = 200;
const SMALL_ROOM_CALLS = 30;
const BARE = fileURLToPath(new URL('./rooms-bare.js', import.meta.url));

/** A server with nothing but the bare broadcast, and as many listeners as the rooms have. */
interface Bare {
  readonly server: Serving;
  /** Sends this data to all, and gives the time that each waited. */
  broadcast(data: string): Promise<number[]>;
}

/** A room whose guests have all joined and are listening. */
interface FullRoom {
  readonly audience: Audience;
  /** By the serial of their card. */
  readonly guests: ReadonlyMap<number, Access>;
  view(): NightView;
  /** Makes the host's move, or a guest's, and gives the time that each listener waited for it. */
  play(move: string, guest?: Access): Promise<number[]>;
  /** The events that were due to its listeners since they all joined. */
  due(): number;
}

/** One room of 2,000, through a 90-ball game to the claims on its last prize. */
export function measureHall(): Promise<Measurement[]> {
  return withServers(async (server, bare) => {
    const room = await fillRoom(server.origin, PLAYERS);
    const [calls, broadcasts]: [number[], number[]] = [[], []];
    while (room.view().status !== 'ended') {
      calls.push(...(await room.play('call')));
      broadcasts.push(...(await bare.broadcast(room.audience.data)));
      for (let won; room.view().status !== 'ended' && (won = winningCards(room)).length > 0;) {
        for (const serial of won) await room.play('claim', room.guests.get(serial));
        await room.play('next');
      }
    }
    const name = '1 room of 2,000';
    const [events, middle, tail, memory] = compare(name, [room], calls, broadcasts, server, bare);
    return [
      events,
      middle,
      { ...tail, target: { on: 'ratio', bound: 'at most', limit: 2 } },
      { ...memory, target: { on: 'figure', bound: 'at most', limit: 500 } },
    ];
  });
}

/** 200 rooms of 10, whose hosts all call at the same moment. */
export function measureSmallRooms(): Promise<Measurement[]> {
  return withServers(async (server, bare) => {
    const rooms: FullRoom[] = [];
    while (rooms.length < SMALL_ROOMS)
      rooms.push(await fillRoom(server.origin, PLAYERS / SMALL_ROOMS));
    const [calls, broadcasts]: [number[], number[]] = [[], []];
    for (let call = 0; call < SMALL_ROOM_CALLS; call++) {
      calls.push(...(await Promise.all(rooms.map((room) => room.play('call')))).flat());
      broadcasts.push(...(await bare.broadcast(rooms[0]!.audience.data)));
    }
    return compare('200 rooms of 10', rooms, calls, broadcasts, server, bare);
  });
}

/** A phone gives up after 10 seconds. On a busy machine the benchmark should be slow, and not fail. */
function patiently(...[address, init]: Parameters<typeof fetch>): Promise<Response> {
  return fetch(address, { ...init, signal: null });
}

function winningCards(room: FullRoom): readonly number[] {
  return closenessOf(room.view())!.complete;
}

/** Each has a process of its own, so that their memory can be told apart. */
function withServers<Value>(run: (server: Serving, bare: Bare) => Promise<Value>): Promise<Value> {
  const withBare = async (origin: string, server: Serving): Promise<Value> => {
    const address = `${origin}/api/broadcast`;
    const audience = new Audience();
    await inCrowds(PLAYERS, () => audience.add(address));
    let id = 0;
    const broadcast = (data: string): Promise<number[]> => {
      const body = `id: ${++id}\ndata: ${data}\n\n`;
      return audience.time(id, async () => (await fetch(address, { method: 'POST', body })).text());
    };
    return whileServing(PARLOUR, (_, rooms) => run(rooms, { server, broadcast }));
  };
  return whileServing(BARE, withBare);
}

/** Each guest does as a phone does: joins, fetches their card, and listens. */
async function fillRoom(origin: string, players: number): Promise<FullRoom> {
  const access = unwrap(
    await createRoom({ origin, fetch: patiently }, 'bingo', { format: 'uk90' }),
  );
  const audience = new Audience();
  const guests = new Map<number, Access>();
  await inCrowds(players, async (index) => {
    const guest = unwrap(await joinRoom(access, `Guest ${index + 1}`));
    const { view } = unwrap(await ask<RoomReply<NightView>>(guest, pathOf(guest)));
    guests.set(view.you!.serials[0]!, guest);
    await audience.add(origin + pathOf(guest, '/events'));
  });
  const host = unwrap(await RoomClient.open(access)) as RoomClient<NightView>;
  let seq = host.snapshot().seq;
  const play = (move: string, guest?: Access): Promise<number[]> =>
    audience.time(++seq, async () =>
      unwrap<unknown>(await (guest ? postMove(guest, move) : host.play(move))),
    );
  // Joins are sent in batches; from this move on, every listener is owed every event.
  await play('lock');
  const start = seq;
  audience.heard = 0;
  return {
    audience,
    guests,
    play,
    view: () => host.snapshot().view,
    due: () => (seq - start) * audience.size,
  };
}

function compare(
  name: string,
  rooms: readonly FullRoom[],
  calls: readonly number[],
  broadcasts: readonly number[],
  server: Serving,
  bare: Bare,
): [events: Measurement, median: Measurement, tail: Measurement, memory: Measurement] {
  const total = (of: (room: FullRoom) => number): number =>
    rooms.reduce((sum, room) => sum + of(room), 0);
  const row = (what: string, unit: string, figure: number, baseline: number): Measurement => ({
    name: `${name}: ${what}`,
    ...{ unit, figure, baseline },
  });
  return [
    {
      ...row(
        'delivered, of those due',
        'events',
        total(({ audience }) => audience.heard),
        total((room) => room.due()),
      ),
      target: { on: 'ratio', bound: 'at least', limit: 1 },
    },
    row('a call, median', 'ms', median(calls), median(broadcasts)),
    row('a call, 99th percentile', 'ms', percentile99(calls), percentile99(broadcasts)),
    row('peak memory', 'MB', peakOf(server), peakOf(bare.server)),
  ];
}

function percentile99(values: readonly number[]): number {
  return Float64Array.from(values).sort()[Math.ceil(0.99 * values.length) - 1]!;
}

/** The most that a process has had resident, as Linux counts it. */
function peakOf({ pid }: Serving): number {
  const [, kibibytes] = /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
  return (Number(kibibytes) * 1024) / 1e6;
}
