// The baseline of the rooms' benchmark: the least that a Next route can do to reach every listener.
// It has no limits and no tokens, so it exists only in a server that the benchmark starts.
import { notFound } from 'next/navigation';

const listeners = new Set<ReadableStreamDefaultController<Uint8Array>>();

function checkEnabled(): void {
  if (process.env.PARLOUR_BARE_BROADCAST !== '1') notFound();
}

/** Opens a stream. */
export function GET(): Response {
  checkEnabled();
  let listener: ReadableStreamDefaultController<Uint8Array>;
  const stream = new ReadableStream<Uint8Array>({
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

/** Sends the body to every stream. */
export async function POST(request: Request): Promise<Response> {
  checkEnabled();
  const bytes = new Uint8Array(await request.arrayBuffer());
  for (const listener of listeners) listener.enqueue(bytes);
  return Response.json({});
}
