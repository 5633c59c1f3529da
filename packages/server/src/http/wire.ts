import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable, Writable } from 'node:stream';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';

/** What may wait for a slow client, give or take one event. Other clients share the same bytes. */
export const MOST_WAITING_BYTES = 32 * 1024;

/** A request's bytes, in and out, as Node's streams: web streams would cost more than a move does. */
export interface Wire {
  readonly body: Readable;
  /** Whether the client has gone. */
  isCut(): boolean;
  /** Begins a reply that stays open. The route gives back `response`, and writes to `sink`. */
  open(headers: Record<string, string>): { response: Response; sink: Writable };
}

/** The wire of a server whose `highWaterMark` is {@link MOST_WAITING_BYTES}. */
export function socketWire(incoming: IncomingMessage, outgoing: ServerResponse): Wire {
  return {
    body: incoming,
    isCut: () => incoming.socket.destroyed,
    open: (headers) => ({
      response: RESPONSE_ALREADY_SENT,
      sink: outgoing.writeHead(200, headers),
    }),
  };
}

/** The wire of a standard `Request`, whose `Response` carries what is written. */
export function standardWire({ body, signal }: Request): Wire {
  return {
    // Whoever is reading hears of a failure. It comes only if the client has gone.
    body: Readable.from(body ?? []).on('error', () => undefined),
    isCut: () => signal.aborted,
    open(headers) {
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
      const sink = Writable.fromWeb(writable, { highWaterMark: MOST_WAITING_BYTES, signal });
      return { response: new Response(readable, { headers }), sink };
    },
  };
}
