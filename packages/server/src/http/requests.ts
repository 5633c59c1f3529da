import type { Readable } from 'node:stream';
import { fieldsOf } from '@parlour/engine';
import { errorOf, PASS_KINDS, quoted, ROOM_GAME_NAMES } from '@parlour/engine/internal/shared';
import { list, phrase, type Phrase } from '@parlour/messages';
import * as v from 'valibot';
import { STORABLE } from '../database/schema.ts';

/** How to mend a field. Valibot's messages are strings, so each check gives its key here. */
const ADVICE: Readonly<Record<string, Phrase>> = {
  text: phrase('server.advice.text'),
  number: phrase('server.advice.number'),
  game: phrase('server.advice.game', { games: list(ROOM_GAME_NAMES, 'or') }),
  kind: phrase('server.advice.game', { games: list(PASS_KINDS, 'or') }),
  joinId: phrase('server.advice.join-id'),
  numberOrText: phrase('server.advice.number-or-text'),
  moveId: phrase('server.advice.move-id'),
  storable: phrase('server.advice.storable'),
  notNegative: phrase('server.advice.not-negative'),
};

const TEXT = v.string('text');
const WHOLE_NUMBER = v.message(v.pipe(v.number(), v.safeInteger()), 'number');
const COUNT = v.pipe(WHOLE_NUMBER, v.minValue(0, 'notNegative'));
/** Whoever repeats it is given the seat, so it must be too long to guess. */
const SECRET_ID = v.optional(v.pipe(TEXT, v.regex(/^[ -~]{16,64}$/, 'joinId')));

/** The game itself checks the config or the record. */
export const NEW_ROOM = v.strictObject({
  game: v.picklist(ROOM_GAME_NAMES, 'game'),
  config: v.optional(v.unknown()),
  record: v.optional(v.unknown()),
  id: SECRET_ID,
});

/** The game itself checks the name. */
export const NEW_PLAYER = v.strictObject({ name: TEXT, id: SECRET_ID });

export const NEW_PASS = v.strictObject({
  seat: v.optional(COUNT, 0),
  kind: v.optional(v.picklist(PASS_KINDS, 'kind'), 'link'),
});

export const NEW_HOLDER = v.strictObject({ pass: TEXT, id: SECRET_ID });

export const NEW_MOVE = v.strictObject({
  id: v.pipe(
    v.union([TEXT, WHOLE_NUMBER], 'numberOrText'),
    v.transform(String),
    v.regex(/^[ -~]{1,64}$/, 'moveId'),
  ),
  move: v.pipe(TEXT, v.regex(STORABLE, 'storable')),
  after: v.optional(COUNT),
  seen: v.optional(COUNT),
});

const UTF8 = new TextDecoder('utf-8', { fatal: true });

type BodySchema = v.GenericSchema & { readonly entries: v.ObjectEntries };

/** The start of a body that has reason to be large. In a move's text, the quotes are escaped. */
const BULKY = /"(record|deck)\\?"/;

/**
 * Reads a body, and stops as soon as it passes `mostBytes`. A body that has named a record or a deck
 * by then may go on to the size that `allowBulky` gives.
 */
export async function readBytes(
  body: Readable,
  mostBytes: number,
  allowBulky?: () => number,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let [bytes, most] = [0, mostBytes];
  // Destroying it would drop the connection before the refusal could be sent.
  for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    const isOver = bytes > most && most === mostBytes;
    if (isOver && allowBulky && BULKY.test(Buffer.concat(chunks).toString('latin1')))
      most = allowBulky();
    if (bytes > most)
      throw errorOf('body-too-large', phrase('server.body-too-large', { size: most / 1024 }));
  }
  return Buffer.concat(chunks);
}

/** Reads a JSON body against a schema, within the limits of {@link readBytes}. */
export async function readBody<Schema extends BodySchema>(
  body: Readable,
  schema: Schema,
  mostBytes: number,
  allowBulky?: () => number,
): Promise<v.InferOutput<Schema>> {
  const input = parseJson(await readBytes(body, mostBytes, allowBulky));
  const parsed = v.safeParse(schema, input);
  if (parsed.success) return parsed.output;
  const why = describeFault(parsed.issues[0], input, Object.keys(schema.entries));
  throw errorOf('bad-request', why);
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

function describeFault(issue: v.GenericIssue, input: unknown, known: string[]): Phrase {
  if (!issue.path || Array.isArray(input))
    return phrase('server.body-not-object', { given: quoted(input) });
  // A misspelt field is also a missing one, and its spelling is the better clue.
  const unknownField = Object.keys(fieldsOf(input)).find((key) => !known.includes(key));
  if (unknownField !== undefined)
    return phrase('server.unknown-field', {
      given: quoted(unknownField),
      known: list(known, 'or'),
    });
  const field = String(issue.path[0].key);
  return field in fieldsOf(input)
    ? phrase('server.wrong-field', { field, advice: ADVICE[issue.message]! })
    : phrase('server.missing-field', { field });
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch {
    throw errorOf('bad-request', phrase('server.body-not-json'));
  }
}
