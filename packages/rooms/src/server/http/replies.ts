import type { Problem } from '@parlour/engine/result';

/** A refusal that is not listed is a well-formed move that the game does not allow now: 409. */
const STATUSES: Readonly<Partial<Record<string, number>>> = {
  ...{
    'bad-request': 400,
    'unknown-move': 400,
    'no-name': 400,
    'too-long': 400,
    'not-printable': 400,
  },
  ...{ 'bad-token': 401, 'not-your-move': 403, forbidden: 403, locked: 403 },
  ...{ 'no-such-room': 404, 'no-such-route': 404, 'wrong-method': 405, 'body-too-large': 413 },
  ...{ 'too-many': 429, 'too-fast': 429, unavailable: 503 },
};

/** Headers for every reply of the API. */
export const API_HEADERS = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** A reply of JSON, given as a value or as its text. */
export function reply(
  body: object | string,
  status = 200,
  headers: Record<string, string> = {},
): Response {
  return new Response(typeof body === 'string' ? body : JSON.stringify(body), {
    status,
    headers: { 'Content-Type': 'application/json; charset=utf-8', ...API_HEADERS, ...headers },
  });
}

/** A refusal, with the status that suits its code. */
export function refuse({ code, message }: Problem): Response {
  const status = STATUSES[code] ?? 409;
  return reply({ error: { code, message } }, status, {
    ...(status === 429 && { 'Retry-After': '60' }),
    ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
  });
}
