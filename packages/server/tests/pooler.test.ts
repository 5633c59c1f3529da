import pg from 'pg';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { listen, storage, until } from './hall.ts';
import { startPooler } from './postgres.ts';

async function pooled() {
  const { db, databaseUrl, serve } = await storage();
  const { url, certificate, remove } = await startPooler(databaseUrl);
  onTestFinished(remove);
  const faults = [];
  const log = (fault) => faults.push(fault);
  const start = (query = '') => serve({ databaseUrl: url + query, log });
  return { db, url, certificate, faults, start };
}

describe.runIf(inject('postgres'))('behind PgBouncer', () => {
  test('servers start together and in a row, leave no lock, and share moves', async () => {
    const { db, url, faults, start } = await pooled();
    // With several sessions open, no two transactions in a row get the same one.
    const others = new pg.Pool({ connectionString: url });
    await Promise.all([1, 2, 3, 4].map(() => others.query('SELECT pg_sleep(0.2)')));
    await others.end();

    const [room] = await Promise.all([1, 2, 3].map(() => start().open()));
    for (let seq = 1; seq <= 10; seq++) {
      expect([
        (
          await start()
            .room(room)
            .move('call', { id: `start ${seq}` })
        ).seq,
        faults,
      ]).toEqual([seq, []]);
    }
    const locks = db.selectFrom('pg_locks').innerJoin('pg_database', 'oid', 'database');
    const held = locks.select('mode').where('datname', '=', new URL(url).pathname.slice(1));
    expect(await held.where('mode', '=', 'ExclusiveLock').execute()).toEqual([]);

    const events = listen(await start().room(room).stream());
    await room.move('call');
    await until(() => events.at(-1)?.seq === 11);
  });

  test('an unknown certificate is refused with two settings, and either connects', async () => {
    const { certificate, faults, start } = await pooled();
    expect((await start('?sslmode=require').ask('/health')).status).toBe(503);
    const advised = faults[0].match(/(?<= (write|or) )sslmode=\S+/g);
    expect(advised).toHaveLength(2);
    for (const setting of advised) {
      const server = start(`?${setting.replace('FILE', certificate)}`);
      expect((await server.ask('/health')).status).toBe('ok');
    }
  });
});
