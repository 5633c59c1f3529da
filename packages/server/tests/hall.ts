// Servers on a real database, reached through their HTTP handler without a socket.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createParser } from 'eventsource-parser';
import { Kysely } from 'kysely';
import { inject, onTestFinished, vi } from 'vitest';
import { connectPostgres } from '../src/database/postgres.ts';
import { connectSqlite } from '../src/database/sqlite.ts';
import { RoomServer } from '../src/server.ts';
import { emptyDatabase } from './postgres.ts';

export const ORIGIN = 'http://parlour.test';
export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 5 });

/** An empty database. `serve` starts a server on it, as another process would; `db` reads it raw. */
export async function storage() {
  const dataFolder = mkdtempSync(join(tmpdir(), 'parlour-rooms-'));
  const databaseUrl = inject('postgres') && (await emptyDatabase(inject('postgres')));
  const connection = databaseUrl ? connectPostgres(databaseUrl) : await connectSqlite(dataFolder);
  const db = new Kysely(connection);
  onTestFinished(() => connection.stop());
  onTestFinished(() => db.destroy().then(() => rmSync(dataFolder, { recursive: true })));
  return { db, databaseUrl, serve: (options) => serve({ dataFolder, databaseUrl, ...options }) };
}

export async function server(options) {
  return (await storage()).serve(options);
}

function serve(options) {
  const rooms = new RoomServer(options);
  onTestFinished(() => rooms.close());
  const fetch = (url, init, address = '192.0.2.1') => rooms.handle(new Request(url, init), address);

  async function ask(path, { body, file, token, address, ...init } = {}) {
    const post = body && {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
    };
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(
      `${ORIGIN}/api${path}`,
      { headers, body: file, ...post, ...init },
      address,
    );
    return { status: response.status, ...(await response.json()) };
  }

  let moves = 0;
  const room = ({ code, token: host }) => ({
    code,
    token: host,
    get: (token) => ask(`/rooms/${code}`, { token }),
    join: (name, id) => ask(`/rooms/${code}/players`, { body: { name, id } }),
    move: (move, { token = host, id = `${moves++}`, after, seen } = {}) =>
      ask(`/rooms/${code}/moves`, { token, body: { id, move, after, seen } }),
    issue: (body = {}, token = host) => ask(`/rooms/${code}/passes`, { token, body }),
    redeem: (pass, id) => ask(`/rooms/${code}/seats`, { body: { pass, id } }),
    record: (token = host) => ask(`/rooms/${code}/record`, { token }),
    stream: (headers) => fetch(`${ORIGIN}/api/rooms/${code}/events`, { headers }),
  });
  const open = async (config = { format: 'us75', pattern: 'line' }, game = 'bingo') =>
    room(await ask('/rooms', { body: { game, config } }));
  return { fetch, ask, room, open };
}

/** The events of a stream, in a list that grows as they come. */
export function listen(response) {
  const events = [];
  const parser = createParser({
    onEvent: ({ id, data }) => events.push({ id, ...JSON.parse(data) }),
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel());
  void (async () => {
    for (let read; !(read = await reader.read()).done;) parser.feed(read.value);
  })();
  return events;
}
