/* global Buffer, console, process, ReadableStream, Response */
// The baseline: the least that can reach every listener through the server's HTTP library. It is
// started as `parlour serve --port N` is. It is JavaScript because a loader would add to its memory.
import { serve } from '@hono/node-server';

const listeners = new Set();

function listen() {
  /** @type {ReadableStreamDefaultController} */
  let listener;
  const stream = new ReadableStream({
    start(controller) {
      listeners.add((listener = controller));
      controller.enqueue(Buffer.from(':\n\n'));
    },
    cancel: () => void listeners.delete(listener),
  });
  return new Response(stream, {
    headers: { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache, no-transform' },
  });
}

/** @param {Request} request */
async function broadcast(request) {
  const bytes = new Uint8Array(await request.arrayBuffer());
  for (const listener of listeners) listener.enqueue(bytes);
  return Response.json({});
}

serve(
  {
    fetch: (request) => (request.method === 'POST' ? broadcast(request) : listen()),
    hostname: '127.0.0.1',
    port: Number(process.argv.at(-1)),
    serverOptions: { keepAliveTimeout: 65_000 },
  },
  () => console.log('Rooms are kept nowhere.'),
);
