import { fieldsOf, ProblemError } from '@parlour/engine';
import { listed, printable, quote, ROOM_GAME_NAMES } from '@parlour/engine/internal/shared';
import * as v from 'valibot';

const TEXT = v.string('use text');
const WHOLE_NUMBER = v.message(v.pipe(v.number(), v.safeInteger()), 'use a whole number');

/** The game itself checks the config. */
export const NEW_ROOM = v.strictObject({
  game: v.picklist(ROOM_GAME_NAMES, `use ${listed(ROOM_GAME_NAMES, 'or')}`),
  config: v.optional(v.unknown(), () => ({})),
});

/** The game itself checks the name. */
export const NEW_PLAYER = v.strictObject({
  name: TEXT,
  // Whoever repeats it is given the seat, so it must be too long to guess.
  id: v.optional(
    v.pipe(TEXT, v.regex(/^[ -~]{16,64}$/, 'use 16 to 64 random printable ASCII characters')),
  ),
});

export const NEW_MOVE = v.strictObject({
  id: v.pipe(
    v.union([TEXT, WHOLE_NUMBER], 'use a whole number or text'),
    v.transform(String),
    v.regex(/^[ -~]{1,64}$/, 'use 1 to 64 printable ASCII characters'),
  ),
  // PostgreSQL cannot store these, and a move must replay as it was played.
  move: v.pipe(TEXT, v.regex(/^[^\0\p{Surrogate}]*$/u, 'it holds a character that is not text')),
  after: v.optional(v.pipe(WHOLE_NUMBER, v.minValue(0, 'use 0 or more'))),
});

type BodySchema = typeof NEW_ROOM | typeof NEW_PLAYER | typeof NEW_MOVE;

/**
 * Reads a JSON body against a schema, and stops as soon as it passes `mostBytes`. Hono's `bodyLimit`
 * would leave the rest locked, where {@link discardBody} cannot reach it.
 */
export async function readBody<Schema extends BodySchema>(
  request: Request,
  schema: Schema,
  mostBytes: number,
): Promise<v.InferOutput<Schema>> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  const body = request.body as ReadableStream<Uint8Array> | null;
  // Cancelling would drop the connection before the refusal could be sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    if ((bytes += chunk.length) > mostBytes) {
      throw new ProblemError({
        code: 'body-too-large',
        message: `A request may hold up to ${mostBytes / 1024} KiB.`,
      });
    }
    chunks.push(chunk);
  }
  const input = parseJson(Buffer.concat(chunks));
  const parsed = v.safeParse(schema, input);
  if (parsed.success) return parsed.output;
  const message = describeFault(parsed.issues[0], input, Object.keys(schema.entries));
  throw new ProblemError({ code: 'bad-request', message });
}

/**
 * Throws away what is left of a body, since the connection's next request waits behind it. Closing
 * the connection instead could cost a client that is still sending its reply.
 */
export function discardBody({ body }: Request): void {
  // It fails only if the client has gone.
  body?.pipeTo(new WritableStream()).catch(() => undefined);
}

/**
 * Any page that a guest visits could fill a server on their network with rooms. Over plain HTTP a
 * browser sends no `Sec-Fetch-Site`, but it lets only our own pages label a body as JSON.
 */
export function isCrossSite({ headers }: Request): boolean {
  const isJson = /^application\/json\b/i.test(headers.get('Content-Type') ?? '');
  return headers.get('Sec-Fetch-Site') === 'cross-site' || (headers.has('Origin') && !isJson);
}

export function tokenOf({ headers }: Request): string | undefined {
  return headers.get('Authorization')?.replace(/^Bearer +/i, '');
}

function describeFault(issue: v.GenericIssue, input: unknown, known: string[]): string {
  if (!issue.path || Array.isArray(input))
    return `The body must be an object, not ${quote(input)}.`;
  // A misspelt field is also a missing one, and its spelling is the better clue.
  const unknownField = Object.keys(fieldsOf(input)).find((key) => !known.includes(key));
  if (unknownField !== undefined)
    return `${quote(unknownField)} is not a field of this request; use ${listed(known, 'or')}.`;
  const field = String(issue.path[0].key);
  return field in fieldsOf(input)
    ? printable(`The field "${field}" is wrong: ${issue.message}.`)
    : `The field "${field}" is missing.`;
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new ProblemError({
      code: 'bad-request',
      message: 'The body is not valid JSON in UTF-8.',
    });
  }
}
