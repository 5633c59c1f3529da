/* global Buffer, ReadableStream, Response */
// The baseline: the least that can stand behind the API's route and reach every listener. Node
// preloads it in place of the rooms. It is JavaScript because a loader would add to its memory.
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

/** @param {Request} request */
function handle(request) {
  if (!request.url.endsWith('/api/broadcast')) return new Response(null, { status: 404 });
  return request.method === 'POST' ? broadcast(request) : listen();
}

Object.assign(globalThis, { parlourRooms: { handle } });
