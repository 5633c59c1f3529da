import { HEARTBEAT_MS, SEAT_MOVED } from '@parlour/engine/internal/shared';
import type { Frame } from '../feed.ts';
import type { Holder } from '../passes.ts';
import type { Room } from '../room.ts';
import { API_HEADERS } from './replies.ts';
import type { Wire } from './wire.ts';

const HEARTBEAT = Buffer.from(':\n\n');
const MOVED = Buffer.from(`event: ${SEAT_MOVED}\ndata:\n\n`);
const HEADERS = {
  ...API_HEADERS,
  'Content-Type': 'text/event-stream; charset=utf-8',
  // Compression and proxies would hold events back.
  'Cache-Control': 'no-cache, no-transform',
  'X-Accel-Buffering': 'no',
};

export interface Listening {
  readonly wire: Wire;
  readonly holder: Holder | undefined;
  /** The request's `Last-Event-ID`. */
  readonly lastSeen: string | undefined;
  readonly onEnd: () => void;
}

/**
 * A room's events as Server-Sent Events, starting with the present one unless that was the last
 * seen. A client that stops reading is sent nothing more, and gets the latest once it reads again.
 * A holder's stream ends when the seat moves to another device, with an event that says so.
 */
export function eventStream(
  { feed, passes }: Room,
  { wire, holder, lastSeen, onEnd }: Listening,
): Response {
  let sent = lastSeen === String(feed.latest().seq) ? Number(lastSeen) : -1;
  const { response, sink } = wire.open(HEADERS);
  let isOpen = true;
  let hasMissed = false;

  function hear({ seq, bytes }: Frame): void {
    hasMissed = sink.writableNeedDrain;
    if (hasMissed || seq <= sent) return;
    sent = seq;
    // Left alone, Node would hold the event back until every waiting request had been answered.
    sink.cork();
    sink.write(bytes);
    sink.uncork();
  }
  function beat(): void {
    if (!sink.writableNeedDrain) sink.write(HEARTBEAT);
  }
  function end(last?: Uint8Array): void {
    if (!isOpen) return;
    isOpen = false;
    clearInterval(timer);
    unsubscribe();
    unwatch?.();
    onEnd();
    sink.end(last);
  }

  const timer = setInterval(beat, HEARTBEAT_MS).unref();
  const unsubscribe = feed.subscribe({ hear, end });
  const unwatch = holder && passes.watch(holder, () => end(MOVED));
  sink.on('drain', () => isOpen && hasMissed && hear(feed.latest()));
  for (const event of ['close', 'error']) sink.on(event, () => end());
  hear(feed.latest());
  // The headers leave only with the first bytes.
  beat();
  // A client may have gone while its room was being looked up.
  if (wire.isCut()) end();
  return response;
}
