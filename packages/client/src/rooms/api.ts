import { fail, fieldsOf, ok, type GameRecord, type Result } from '@parlour/engine';
import { printable, type RoomGameName } from '@parlour/engine/internal/shared';
import { phrase, type Phrase } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';

export interface Server {
  readonly origin: string;
  /** The global one unless given. */
  readonly fetch?: typeof fetch;
  /** How long a move is sent again while no answer comes. A screen that shows it waiting has no limit. */
  readonly patienceMs?: number;
}

/** A room on a server and, for anyone but the audience, the token of a seat in it. */
export interface Access extends Server {
  readonly code: string;
  readonly token?: string | undefined;
}

/** A request that its id makes act at most once. */
interface Identified {
  readonly id: string;
  readonly [field: string]: unknown;
}

/** The code of a failure that trying again may cure. */
export const UNREACHABLE = 'unreachable';

const TIMEOUT_MS = 10_000;
/** A deck or a picture has longer, by the time that it takes over a poor mobile connection. */
const SLOWEST_BYTES_PER_SECOND = 20_000;
/** How long a refusal waits for the messages that put it in the reader's language. */
const WORDING_MS = 3000;
const PATIENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 1000;

/** Opens a room, and gives the host's access. */
export function createRoom(
  server: Server,
  game: RoomGameName,
  config: object,
): Promise<Result<Access>> {
  return postRoom(server, { game, config });
}

/** Opens a room in which a game goes on. However many replies are lost, it opens one. */
export async function createRoomFrom(
  server: Server,
  game: RoomGameName,
  record: GameRecord,
): Promise<Result<Access>> {
  // A wrong address is told at once, and is never sent the record's seed.
  const health = await ask(server, '/api/health');
  if (!health.ok) return health;
  const opening = { game, record, id: freshSeed() };
  return withRetries({ ...server, patienceMs: PATIENCE_MS }, () => postRoom(server, opening));
}

async function postRoom(server: Server, opening: object): Promise<Result<Access>> {
  const created = await ask<{ code: string; token: string }>(server, '/api/rooms', opening);
  return created.ok
    ? ok({ ...server, code: created.value.code, token: created.value.token })
    : created;
}

/** Takes a seat in a room, and gives its access. Joins with the same `id` get the same seat. */
export function joinRoom(
  room: Access,
  name: string,
  id: string = freshSeed(),
): Promise<Result<Access>> {
  return askForSeat(room, '/players', { id, name });
}

/** Spends a pass, and gives its seat's access. Trying again with the same `id` gives the same. */
export function redeemPass(room: Access, pass: string, id: string): Promise<Result<Access>> {
  return askForSeat(room, '/seats', { id, pass });
}

async function askForSeat(room: Access, part: string, body: Identified): Promise<Result<Access>> {
  const seated = await postWithRetries<{ token: string }>(
    { ...room, token: undefined, patienceMs: PATIENCE_MS },
    part,
    body,
  );
  return seated.ok ? ok({ ...room, token: seated.value.token }) : seated;
}

/** Makes a move from a token's seat, and gives its place among the room's moves. */
export function postMove(
  access: Access,
  move: string,
  known: { after?: number | undefined; seen?: number | undefined } = {},
  cancelled?: AbortSignal,
): Promise<Result<{ seq: number }>> {
  return postWithRetries(access, '/moves', { id: freshSeed(), move, ...known }, cancelled);
}

/** The text of a closed room's file, for its host. */
export async function fetchRecord(access: Access): Promise<Result<string>> {
  const file = await ask(access, pathOf(access, '/record'));
  return file.ok ? ok(`${JSON.stringify(file.value)}\n`) : file;
}

export function pathOf({ code }: Access, part: string = ''): string {
  return `/api/rooms/${code}${part}`;
}

export function send(
  { origin, token, fetch: own = fetch }: Server & Pick<Access, 'token'>,
  path: string,
  { headers, ...init }: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
): Promise<Response> {
  const authorization: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  return own(origin + path, {
    ...init,
    redirect: 'error',
    headers: { ...headers, ...authorization },
  });
}

/** Gets a path, posts a body to it, or puts a file there. Any failure, the network's too, is a value. */
export async function ask<Reply>(
  server: Server & Pick<Access, 'token'>,
  path: string,
  body?: object,
  cancelled?: AbortSignal,
): Promise<Result<Reply>> {
  const isFile = body instanceof Blob;
  const content = isFile ? body : JSON.stringify(body);
  const post = body && {
    method: isFile ? 'PUT' : 'POST',
    body: content,
    headers: { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' },
  };
  const seconds = Math.floor(new Blob([content]).size / SLOWEST_BYTES_PER_SECOND);
  // `AbortSignal.any` is newer than many a guest's phone.
  const attempt = new AbortController();
  const giveUp = (): void => attempt.abort();
  const timer = setTimeout(giveUp, TIMEOUT_MS + 1000 * seconds);
  cancelled?.addEventListener('abort', giveUp);
  try {
    const response = await send(server, path, { ...post, signal: attempt.signal });
    const reply = (await response.json()) as Reply;
    if (response.ok) return ok(reply);
    const { code, message, id, values } = fieldsOf(fieldsOf(reply).error);
    if (response.status < 500 && typeof code === 'string' && typeof message === 'string') {
      const words = id === undefined ? undefined : await wordsOf(id, values);
      return { ok: false, problem: { code, message: printable(message), ...words } };
    }
  } catch {
    // No reply, or one from something that is not Parlour.
  } finally {
    clearTimeout(timer);

    cancelled?.removeEventListener('abort', giveUp);
  }
  return fail(UNREACHABLE, phrase('screen.room.unreachable', { origin: server.origin }));
}

/** The server may be anyone's, and its texts may end up in a terminal. `revive` gets all else. */
export function asText<Sent>(sent: Sent, revive = (value: unknown): unknown => value): Sent {
  return JSON.parse(JSON.stringify(sent), (_, value: unknown) =>
    typeof value === 'string' ? printable(value) : revive(value),
  ) as Sent;
}

/** A refusal's phrase, unless it is unsound or its messages do not come. Its English then shows. */
function wordsOf(id: unknown, values: unknown): Promise<Phrase | void> {
  const loading = new AbortController();
  const received = import('@parlour/messages/received')
    .then(({ receive }) => receive(id, values && asText(values)))
    .catch(() => {});
  return Promise.race([received, pause(WORDING_MS, loading.signal)]).finally(() => loading.abort());
}

function pause(ms: number, cancelled?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    function end(): void {
      clearTimeout(timer);
      cancelled?.removeEventListener('abort', end);
      resolve();
    }
    cancelled?.addEventListener('abort', end);
  });
}

/** Posts to a part of a room, and again while no reply comes. */
function postWithRetries<Reply>(
  access: Access,
  part: string,
  body: Identified,
  cancelled?: AbortSignal,
): Promise<Result<Reply>> {
  return withRetries(
    access,
    () => ask<Reply>(access, pathOf(access, part), body, cancelled),
    cancelled,
  );
}

/** Makes a request again while no reply comes, for as long as the patience lasts. */
export async function withRetries<Reply>(
  { patienceMs = PATIENCE_MS }: Server,
  request: () => Promise<Result<Reply>>,
  cancelled?: AbortSignal,
): Promise<Result<Reply>> {
  const deadline = Date.now() + patienceMs;
  for (let wait = FIRST_RETRY_MS; !cancelled?.aborted; wait *= 2) {
    const reply = await request();
    if (reply.ok || reply.problem.code !== UNREACHABLE) return reply;
    if (cancelled?.aborted || Date.now() >= deadline) break;
    await pause(Math.min(wait, LONGEST_RETRY_MS), cancelled);
  }
  return fail(UNREACHABLE, phrase('screen.room.no-answer'));
}
