import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwrap } from '../packages/engine/src/result.ts';
import { createRoom, postMove, type Server } from '../packages/client/src/rooms/api.ts';
import { RoomServer } from '../packages/server/src/server.ts';
import type { Measurement } from './table.ts';
import { timePairs, type Timer } from './timing.ts';

const HISTORY = 20_000;
const PAIRS = 301;

/**
 * A move late in a long history, against one in a new room of a database of its own. The service
 * runs in this process, where its rates can be lifted and no framework's cost hides a difference.
 */
export async function measureHistory(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-history-'));
  const limits = { hostMovesPerMinute: Infinity, requestsPerAddressMinute: Infinity };
  const servers = ['late', 'early'].map(
    (name) => new RoomServer({ dataFolder: join(folder, name), limits }),
  );
  try {
    const [late, early] = (await Promise.all(servers.map(moverOn))) as [Timer, Timer];
    for (let move = 0; move < HISTORY; move++) await late();
    const times = await timePairs(late, early, PAIRS);
    const target = { on: 'ratio', bound: 'at most', limit: 1.25 } as const;
    return [{ name: 'A move after 20,000, against a new room', ...times, target }];
  } finally {
    await Promise.all(servers.map((server) => server.close()));
    rmSync(folder, { recursive: true });
  }
}

/** Times one more move in a new room: a call and its undoing, in turn. */
async function moverOn(rooms: RoomServer): Promise<Timer> {
  const server: Server = {
    origin: 'http://parlour.test',
    fetch: (url, init) => rooms.handle(new Request(url, init), ''),
  };
  const access = unwrap(await createRoom(server, 'bingo', {}));
  let made = 0;
  return async () => {
    const start = performance.now();
    unwrap(await postMove(access, made++ % 2 ? 'undo' : 'call'));
    return performance.now() - start;
  };
}
