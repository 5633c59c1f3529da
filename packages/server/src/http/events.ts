import { HEARTBEAT_MS, SEAT_MOVED } from '@parlour/engine/internal/shared';
import type { Frame } from '../feed.ts';
import type { Holder } from '../passes.ts';
import type { Room } from '../room.ts';
import { API_HEADERS } from './replies.ts';

/** What may wait for a slow client, give or take one event. Other clients share the same bytes. */
const MOST_WAITING_BYTES = 32 * 1024;
const HEARTBEAT = new TextEncoder().encode(':\n\n');
const MOVED = new TextEncoder().encode(`event: ${SEAT_MOVED}\ndata:\n\n`);

/**
 * A room's events as Server-Sent Events, starting with the present one unless `Last-Event-ID` is
 * that. A client that stops reading is sent nothing more, and gets the latest once it reads again.
 * A holder's stream ends when the seat moves to another device, with an event that says so.
 */
export function eventStream(
  request: Request,
  { feed, passes }: Room,
  holder: Holder | undefined,
  onEnd: () => void,
): Response {
  const lastSeen = request.headers.get('Last-Event-ID');
  let sent = lastSeen === String(feed.latest().seq) ? Number(lastSeen) : -1;
  let isBehind = true;
  let end: (() => void) | undefined;
  const finish = (): void => {
    end?.();
    end = undefined;
  };
  const send = (
    controller: ReadableStreamDefaultController<Uint8Array>,
    { seq, bytes }: Frame,
  ): void => {
    isBehind = controller.desiredSize! <= 0;
    if (isBehind || seq <= sent) return;
    sent = seq;
    controller.enqueue(bytes);
  };
  const stream = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        const beat = (): void =>
          void (controller.desiredSize! > 0 && controller.enqueue(HEARTBEAT));
        const timer = setInterval(beat, HEARTBEAT_MS).unref();
        const close = (): void => {
          finish();
          controller.close();
        };
        const unsubscribe = feed.subscribe({
          hear: (frame) => send(controller, frame),
          end: close,
        });
        const unwatch =
          holder &&
          passes.watch(holder, () => {
            controller.enqueue(MOVED);
            close();
          });
        end = () => {
          clearInterval(timer);
          unsubscribe();
          unwatch?.();
          onEnd();
        };
        send(controller, feed.latest());
        // The headers leave only with the first bytes.
        beat();
      },
      pull: (controller) => void (isBehind && send(controller, feed.latest())),
      cancel: finish,
    },
    new ByteLengthQueuingStrategy({ highWaterMark: MOST_WAITING_BYTES }),
  );
  // A client may have gone while its room was being looked up.
  if (request.signal.aborted) finish();
  request.signal.addEventListener('abort', finish);
  return new Response(stream, {
    headers: {
      ...API_HEADERS,
      'Content-Type': 'text/event-stream; charset=utf-8',
      // Compression and proxies would hold events back.
      'Cache-Control': 'no-cache, no-transform',
      'X-Accel-Buffering': 'no',
    },
  });
}
