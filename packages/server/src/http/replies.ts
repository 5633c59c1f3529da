import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Problem } from '@parlour/engine';
import { SEAT_MOVED } from '@parlour/engine/internal/shared';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import pLimit from 'p-limit';
import type { Picture } from '../pictures.ts';

/** A refusal that is not listed is a well-formed move that the game does not allow now: 409. */
const CODES_BY_STATUS = {
  400: ['bad-request', 'unknown-move', 'no-name', 'too-long', 'not-printable', 'bad-picture'],
  401: ['bad-token', SEAT_MOVED],
  403: ['not-your-move', 'forbidden', 'locked', 'bad-pass'],
  404: ['no-such-room', 'no-such-route', 'no-such-picture'],
  405: ['wrong-method'],
  410: ['pass-used', 'pass-ended'],
  413: ['body-too-large'],
  429: ['too-many', 'too-fast'],
  503: ['unavailable'],
};

export const API_HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** A shorter reply, such as a guest's view, costs more to compress than to make and send. */
const COMPRESSED_FROM = 4096;
/** Each compression holds a quarter of a megabyte, and a whole hall may ask at once. */
const compressions = pLimit(4);

export function reply(
  body: object | string,
  status = 200,
  headers: Record<string, string> = {},
): Response {
  const isReady = typeof body === 'string' || body instanceof Buffer;
  return new Response(isReady ? (body as string | Buffer<ArrayBuffer>) : JSON.stringify(body), {
    status,
    headers: { 'Content-Type': 'application/json; charset=utf-8', ...API_HEADERS, ...headers },
  });
}

/** A reply of JSON that may be long, and is then compressed for a client that asks. */
export async function replyAtLength(context: Context, json: string): Promise<Response> {
  const wanted = { header: 'Accept-Encoding', default: 'identity' } as const;
  if (
    json.length < COMPRESSED_FROM ||
    accepts(context, { ...wanted, supports: ['gzip'] }) !== 'gzip'
  )
    return reply(json);
  return reply(await compressions(() => promisify(gzip)(json)), 200, {
    'Content-Encoding': 'gzip',
  });
}

/** A picture's address holds its hash, so it never changes. It also holds the join code, so no shared cache may keep it. */
export function replyWithPicture({ type, bytes }: Picture): Response {
  return new Response(bytes, {
    headers: {
      ...API_HEADERS,
      'Content-Type': type,
      'Content-Length': String(bytes.length),
      'Cache-Control': 'private, max-age=31536000, immutable',
      'Cross-Origin-Resource-Policy': 'same-origin',
    },
  });
}

export function refuse({ code, message, id, values }: Problem): Response {
  const listed = Object.entries(CODES_BY_STATUS).find(([, codes]) => codes.includes(code));
  const status = Number(listed?.[0] ?? 409);
  return reply({ error: { code, message, id, values } }, status, {
    ...(status === 429 && { 'Retry-After': '60' }),
    ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
  });
}
