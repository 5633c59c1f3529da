// The built server, reached over loopback.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { startServing } from './serving.ts';
import { openEvents, readEvents } from './streams.ts';

export const PARLOUR = fileURLToPath(new URL('../apps/tui/dist/parlour.js', import.meta.url));

export const until = (check) => vi.waitUntil(check, { timeout: 120_000, interval: 20 });

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-rooms-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that ends with the test. */
export async function serve({ data = scratchFolder(), ...settings } = {}) {
  const server = await startServing(PARLOUR, data, settings);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, ...api(server.origin) };
}

export function api(origin) {
  async function ask(path, { body, token, headers } = {}) {
    const response = await fetch(`${origin}/api${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    });
    return { ...(await response.json()), status: response.status };
  }
  const room = ({ code, token }) => ({
    code,
    token,
    get: (token) => ask(`/rooms/${code}`, { token }),
    join: (name) => ask(`/rooms/${code}/players`, { body: { name } }),
    move: (move, id = crypto.randomUUID()) =>
      ask(`/rooms/${code}/moves`, { token, body: { id, move } }),
    record: () => ask(`/rooms/${code}/record`, { token }),
    stream: () => openEvents(`${origin}/api/rooms/${code}/events`),
  });
  const open = async () =>
    room(await ask('/rooms', { body: { game: 'bingo', config: { format: 'uk90' } } }));
  return { ask, room, open };
}

/** The events of a stream, in a list that grows as they come. */
export function listen(stream) {
  const events = [];
  readEvents(stream, (seq, data) => events.push({ seq, called: JSON.parse(data).view.called }));
  return events;
}

/** The whole numbers from `first` to `last`. */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
