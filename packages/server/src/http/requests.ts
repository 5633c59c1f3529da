import { ProblemError } from '@parlour/engine';
import {
  fieldsOf,
  listed,
  printable,
  quote,
  ROOM_GAME_NAMES,
} from '@parlour/engine/internal/shared';
import { z } from 'zod';

/** The body of `POST /api/rooms`. The game itself checks the config. */
export const NEW_ROOM = z.strictObject({
  game: z.enum(ROOM_GAME_NAMES),
  config: z.unknown().default({}),
});

/** The body of `POST /api/rooms/CODE/players`. The game itself checks the name. */
export const NEW_PLAYER = z.strictObject({
  name: z.string(),
  // Whoever repeats it is given the seat, so it must be too long to guess.
  id: z
    .string()
    .regex(/^[ -~]{16,64}$/, 'use 16 to 64 random printable ASCII characters')
    .optional(),
});

/** The body of `POST /api/rooms/CODE/moves`. */
export const NEW_MOVE = z.strictObject({
  id: z.union(
    [
      z.string().regex(/^[ -~]{1,64}$/, 'use 1 to 64 printable ASCII characters'),
      z.int().transform(String),
    ],
    'use a whole number or text',
  ),
  // PostgreSQL cannot store these, and a move must replay as it was played.
  move: z.string().regex(/^[^\0\p{Surrogate}]*$/u, 'it holds a character that is not text'),
  after: z.int().nonnegative().optional(),
});

/** Reads a JSON body against a schema, and stops reading as soon as it passes `mostBytes`. */
export async function readBody<Schema extends z.ZodObject>(
  request: Request,
  schema: Schema,
  mostBytes: number,
): Promise<z.output<Schema>> {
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
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const message = describeFault(parsed.error, input, Object.keys(schema.shape));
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

/** The token in a request's `Authorization` header. */
export function tokenOf({ headers }: Request): string | undefined {
  return headers.get('Authorization')?.replace(/^Bearer +/i, '');
}

function describeFault({ issues }: z.ZodError, input: unknown, known: string[]): string {
  // A misspelt field is also a missing one, and its spelling is the better clue.
  const stranger = issues.find((issue) => issue.code === 'unrecognized_keys')?.keys[0];
  if (stranger !== undefined)
    return `${quote(stranger)} is not a field of this request; use ${listed(known, 'or')}.`;
  const { path, message } = issues[0]!;
  if (path.length === 0) return `The body must be an object, not ${quote(input)}.`;
  const field = String(path[0]);
  return field in fieldsOf(input)
    ? printable(`The field "${field}" is wrong: ${message}.`)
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
