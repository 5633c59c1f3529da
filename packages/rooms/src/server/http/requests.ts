import { ProblemError } from '@parlour/engine/result';
import { printable } from '@parlour/engine/words';
import { z } from 'zod';
import { ROOM_GAME_NAMES } from '../../protocol.ts';

/** The body of `POST /api/rooms`. The game itself checks the config. */
export const NEW_ROOM = z.object({
  game: z.enum(ROOM_GAME_NAMES),
  config: z.record(z.string(), z.unknown()).default({}),
});

/** The body of `POST /api/rooms/CODE/players`. The game itself checks the name. */
export const NEW_PLAYER = z.object({
  name: z.string(),
  // Whoever repeats it is given the seat, so it must be too long to guess.
  id: z
    .string()
    .regex(/^[ -~]{16,64}$/, 'use 16 to 64 random printable ASCII characters')
    .optional(),
});

/** The body of `POST /api/rooms/CODE/moves`. */
export const NEW_MOVE = z.object({
  id: z.union([
    z.string().regex(/^[ -~]{1,64}$/, 'use 1 to 64 printable ASCII characters'),
    z.int().transform(String),
  ]),
  // PostgreSQL cannot store these, and a move must replay as it was played.
  move: z.string().regex(/^[^\0\p{Surrogate}]*$/u, 'it holds a character that is not text'),
  after: z.int().nonnegative().optional(),
});

/** Reads a JSON body against a schema, and stops reading as soon as it passes `mostBytes`. */
export async function readBody<Body>(
  request: Request,
  schema: z.ZodType<Body>,
  mostBytes: number,
): Promise<Body> {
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
  const parsed = schema.safeParse(parseJson(Buffer.concat(chunks)));
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const part = path.length > 0 ? `The field "${path.join('.')}"` : 'The body';
  throw new ProblemError({
    code: 'bad-request',
    message: printable(`${part} is wrong: ${message}.`),
  });
}

/** The token in a request's `Authorization` header. */
export function tokenOf({ headers }: Request): string | undefined {
  return headers.get('Authorization')?.replace(/^Bearer +/i, '');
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
