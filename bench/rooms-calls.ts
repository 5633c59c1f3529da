import { randomUUID } from 'node:crypto';
import { now } from './rooms-audience.ts';
import { ask, look, play, processorTimeOf, type Person, type Side } from './rooms-hall.ts';
import type { Measurement } from './table.ts';

/** Two whole games. */
export const GAMES = ['uk90', 'uk90'];
const BALLS = 90;

/** What one server has done for all the calls. */
class Tally {
  readonly waits: number[] = [];
  skipped = 0;
  processorTime = 0;
  readonly #side: Side;
  readonly #hosts: readonly Person[];

  constructor(side: Side, hosts: readonly Person[]) {
    this.#side = side;
    this.#hosts = hosts;
  }

  /** Has every host `call` at once, which gives its event's id. Gives each event's size. */
  async time(call: (host: Person, room: number) => Promise<number>): Promise<number[]> {
    const { server, audience } = this.#side;
    const spent = processorTimeOf(server);
    const due = await Promise.all(
      this.#hosts.map(async (host, room) => ({
        code: host.code,
        start: now(),
        seq: await call(host, room),
      })),
    );
    const delivered = await audience.deliveries(due);
    this.processorTime += processorTimeOf(server) - spent;
    for (const [room, { times, skipped }] of delivered.entries()) {
      for (const time of times) this.waits.push(time - due[room]!.start);
      this.skipped += skipped;
    }
    return delivered.map(({ data }) => data.length);
  }

  percentile(share: number): number {
    return Float64Array.from(this.waits).sort()[Math.ceil(share * this.waits.length) - 1]!;
  }
}

/**
 * Plays the {@link GAMES} to their last ball in all rooms at once. Each host calls and then fetches
 * their own view, as the apps do. After each ball, the bare server does the same with as many bytes.
 */
export async function measureCalls(
  [own, hosts]: [Side, readonly Person[]],
  [bare, twins]: [Side, readonly Person[]],
  limit: number,
): Promise<Measurement[]> {
  const [figures, baselines] = [new Tally(own, hosts), new Tally(bare, twins)];
  const calls = GAMES.length * BALLS;
  for (let seq = 1; seq <= calls; seq++) {
    const after = (seq - 1) % BALLS;
    const views: number[] = [];
    const events = await figures.time(async (host, room) => {
      const place = await play(host, 'call', { after });
      views[room] = (await look(host)).bytes;
      return place;
    });
    await baselines.time(async (host, room) => {
      const body = { id: randomUUID(), move: 'call', after };
      await ask(host, `/moves?seq=${seq}&bytes=${events[room]}`, body);
      await ask(host, `?bytes=${views[room]}`);
      return seq;
    });
    if (after < BALLS - 1) continue;
    const ended = hosts.map(async (host) => {
      const place = await play(host, 'end');
      return { code: host.code, seq: seq < calls ? await play(host, 'next') : place };
    });
    await own.audience.deliveries(await Promise.all(ended));
  }
  const row = (name: string, of: (tally: Tally) => number): Measurement => ({
    name,
    unit: 'ms',
    figure: of(figures),
    baseline: of(baselines),
  });
  return [
    {
      ...row('Calls delivered', ({ waits, skipped }) => waits.length - skipped),
      unit: 'events',
      target: { on: 'ratio', bound: 'at least', limit: 1 },
    },
    row('A call, median', (tally) => tally.percentile(0.5)),
    {
      ...row('A call, 99th percentile', (tally) => tally.percentile(0.99)),
      target: { on: 'ratio', bound: 'at most', limit },
    },
    row("The server's processor time for a ball", ({ processorTime }) => processorTime / calls),
  ];
}
