// Rooms full of guests on the built server, and their twins on the bare one.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { NightView } from '../packages/engine/src/bingo/night/view.ts';
import type { RoomReply } from '../packages/engine/src/rooms.ts';
import { whileServing, type Serving } from '../tests/serving.ts';
import { inCrowds, withAudience, type Audience } from './rooms-audience.ts';
import { PARLOUR } from './timing.ts';

const BARE = fileURLToPath(new URL('./rooms-bare.js', import.meta.url));

/** A server and those who listen to it. */
export interface Side {
  readonly server: Serving;
  readonly audience: Audience;
}

/** Someone in a room. Without an `agent`, they use any connection that is open. */
export interface Person {
  readonly origin: string;
  readonly code: string;
  readonly token?: string | undefined;
  readonly agent?: Agent;
}

export interface Reply {
  readonly status: number;
  /** The size of the body as it was sent. */
  readonly bytes: number;
  json<Body>(): Body;
}

export interface FullRoom {
  readonly host: Person;
  /** By the serial of their first card. */
  readonly guests: ReadonlyMap<number, Person>;
}

const shared = new Agent({ keepAlive: true });

/** A request about a room. `fetch` would cost more here than either server spends on it. */
export function ask(person: Person, part: string, body?: object): Promise<Reply> {
  const { origin, code, token, agent = shared } = person;
  const headers = {
    'Accept-Encoding': 'gzip',
    ...(body && { 'Content-Type': 'application/json' }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const options = { agent, headers, method: body ? 'POST' : 'GET' };
  return new Promise((resolve, reject) => {
    const sent = request(`${origin}/api/rooms${code && `/${code}`}${part}`, options, (reply) => {
      const chunks: Buffer[] = [];
      reply.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      reply.on('end', () => {
        const bytes = Buffer.concat(chunks);
        const json = <Body>(): Body =>
          JSON.parse(String(reply.headers['content-encoding'] ? gunzipSync(bytes) : bytes)) as Body;
        resolve({ status: reply.statusCode!, bytes: bytes.length, json });
      });
    });
    sent.on('error', reject).end(body && JSON.stringify(body));
  });
}

/** The body of a reply that must not be a refusal. */
export function bodyOf<Body>(reply: Reply): Body {
  if (reply.status < 300) return reply.json();
  throw new Error(`The server answered ${reply.status}: ${JSON.stringify(reply.json())}`);
}

/** Makes a move that must be allowed, and gives its place. */
export async function play(person: Person, move: string, fields: object = {}): Promise<number> {
  const reply = await ask(person, '/moves', { id: randomUUID(), move, ...fields });
  return bodyOf<{ seq: number }>(reply).seq;
}

/** A seat's own view, asked for as the apps do. */
export function look(person: Person): Promise<Reply> {
  return ask(person, '?has=');
}

export async function viewOf(person: Person): Promise<NightView> {
  return bodyOf<RoomReply<NightView>>(await look(person)).view;
}

/** The same person, on a connection that is still to be made and that nobody shares. */
export function onOwnLine(person: Person): Person {
  return { ...person, agent: new Agent({ keepAlive: true }) };
}

/**
 * Each guest does as a phone does: joins, fetches their card, and listens. They are spread over the
 * `origins`, and fall back on the others.
 */
export async function fillRoom(
  audience: Audience,
  origins: readonly string[],
  { config, phones, cardsEach = 1 }: { config: object; phones: number; cardsEach?: number },
): Promise<FullRoom> {
  const door = { origin: origins[0]!, code: '' };
  const opened = await ask(door, '', { game: 'bingo', config });
  const host = onOwnLine({ ...door, ...bodyOf<{ code: string; token: string }>(opened) });
  await play(host, `cards-each ${cardsEach}`);
  const { code } = host;
  const guests = new Map<number, Person>();
  await inCrowds(phones, async (index) => {
    const turn = index % origins.length;
    const stranger = { origin: origins[turn]!, code };
    const joined = await ask(stranger, '/players', {
      name: `Guest ${index + 1}`,
      id: randomUUID(),
    });
    const guest = { ...stranger, ...bodyOf<{ token: string }>(joined) };
    guests.set((await viewOf(guest)).you!.serials[0]!, guest);
    const order = [...origins.slice(turn), ...origins.slice(0, turn)];
    await audience.listen({ code, token: guest.token, origins: order });
  });
  await audience.deliveries([{ code, seq: await play(host, 'lock') }]);
  return { host, guests };
}

/** Gives the bare server a room with the same listeners, and gives its host. */
export async function copyRoom({ server, audience }: Side, room: FullRoom): Promise<Person> {
  const { origin } = server;
  const { code } = room.host;
  const guests = [...room.guests.values()];
  await inCrowds(guests.length, (index) =>
    audience.listen({ code, token: guests[index]!.token, origins: [origin] }),
  );
  const host = onOwnLine({ ...room.host, origin });
  await ask(host, '/moves?seq=0', {});
  await audience.deliveries([{ code, seq: 0 }]);
  return host;
}

/** Each has processes of its own, so that their memory can be told apart. */
export function withSides<Value>(run: (own: Side, bare: Side) => Promise<Value>): Promise<Value> {
  const withSide = (program: string, use: (side: Side) => Promise<Value>): Promise<Value> =>
    whileServing(program, (_, server) => withAudience((audience) => use({ server, audience })));
  return withSide(PARLOUR, (own) => withSide(BARE, (bare) => run(own, bare)));
}

/** The most that a process has had resident, as Linux counts it. */
export function peakOf({ pid }: Serving): number {
  const [, kibibytes] = /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
  return (Number(kibibytes) * 1024) / 1e6;
}

/** The milliseconds for which a process has had a core, in all its threads. */
export function processorTimeOf({ pid }: Serving): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]!
    .split(' ')
    .slice(11);
  return 10 * (Number(user) + Number(system));
}
