/* global Buffer, console, process, setInterval, clearInterval, URL */
// The baseline: the least that Node can do to answer the same requests with the same bytes. It is
// started as `parlour serve --port N` is. It is JavaScript because a loader would add to its memory.
import { createServer } from 'node:http';

const HEARTBEAT_MS = 3000;

/** @type {Map<string | undefined, Set<import('node:http').ServerResponse>>} */
const rooms = new Map();

/** @type {import('node:http').RequestListener} */
function answer(request, response) {
  const { pathname, searchParams: query } = new URL(request.url ?? '', 'http://bare');
  const [, , , code, part] = pathname.split('/');
  const listeners = rooms.get(code) ?? new Set();
  rooms.set(code, listeners);
  if (part === 'events') {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(':\n\n');
    const timer = setInterval(() => response.write(':\n\n'), HEARTBEAT_MS);
    listeners.add(response);
    response.on('close', () => (listeners.delete(response), clearInterval(timer)));
    return;
  }
  // The query gives the size of the reply, or else the id and size of an event for the room.
  const filling = 'x'.repeat(Number(query.get('bytes')));
  request.resume().on('end', () => {
    if (!query.has('seq')) return response.end(filling);
    const event = Buffer.from(`id: ${query.get('seq')}\ndata: ${filling}\n\n`);
    for (const listener of listeners) {
      listener.cork();
      listener.write(event);
      listener.uncork();
    }
    return response.end(`{"seq":${query.get('seq')}}`);
  });
}

createServer({ keepAliveTimeout: 65_000 }, answer).listen(
  { host: '127.0.0.1', port: Number(process.argv.at(-1)), backlog: 4096 },
  () => console.log('Rooms are kept nowhere.'),
);
