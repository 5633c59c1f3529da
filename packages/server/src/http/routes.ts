import { ProblemError, unwrap, type Seat } from '@parlour/engine';
import { errorOf, parseJoinCode, problemOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import type { Database } from '../database/database.ts';
import type { Limits } from '../limits.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { eventStream } from './events.ts';
import type { Guard } from './guard.ts';
import { refuse, reply } from './replies.ts';
import { isCrossSite, NEW_MOVE, NEW_PLAYER, NEW_ROOM, readBody, tokenOf } from './requests.ts';

export interface Storage {
  readonly database: Database;
  readonly rooms: Rooms;
}

interface Api {
  Bindings: {
    /** The client's, as the limits count it. */
    readonly address: string;
    readonly guard: Guard;
    readonly limits: Limits;
    readonly origin: string | undefined;
    readonly open: () => Promise<Storage>;
  };
}

/** The rooms' API. Refusals and faults are thrown to the caller of `fetch`. */
export const api = new Hono<Api>({ strict: false }).basePath('/api');

api.notFound(() => refuse(problemOf('no-such-route', phrase('server.no-route'))));
api.onError((error) => {
  throw error;
});

api.all('/health', only('GET'), async ({ env }) => {
  const { database } = await env.open();
  await database.findRoom('');
  return reply({ status: 'ok', database: database.connection.name });
});

api.all('/rooms', only('POST'), async ({ req, env }) => {
  const { rooms } = await env.open();
  const { game, config } = await readBody(req.raw, NEW_ROOM, env.limits.bodyBytes);
  env.guard.newRooms.spend(env.address);
  const created = unwrap(await rooms.create(game, config));
  env.guard.remember(env.address, created.code);
  return reply(created, 201, { Location: `/api/rooms/${created.code}` });
});

api.all('/rooms/:code', only('GET'), async (context) => {
  const { room, seat } = await enter(context);
  return reply({ ...room.describe(seat), origin: context.env.origin });
});

api.all('/rooms/:code/players', only('POST'), async (context) => {
  const { room } = await enter(context);
  const player = await readBody(context.req.raw, NEW_PLAYER, context.env.limits.bodyBytes);
  return reply({ token: unwrap(await room.join(player)) }, 201);
});

api.all('/rooms/:code/moves', only('POST'), async (context) => {
  const { guard, limits } = context.env;
  const { room, seat } = await enter(context);
  if (seat === undefined) throw badToken();
  (seat === 0 ? guard.hostMoves : guard.playerMoves).spend(`${room.code} ${seat}`);
  const move = await readBody(context.req.raw, NEW_MOVE, limits.bodyBytes);
  return reply({ seq: unwrap(await room.play(seat, move)) });
});

api.all('/rooms/:code/events', only('GET'), async (context) => {
  const { guard, address, open } = context.env;
  const { rooms } = await open();
  const { room } = await enter(context);
  const onEnd = guard.openStream(address);
  return rooms.follow(room, (feed) => eventStream(context.req.raw, feed, onEnd));
});

api.all('/rooms/:code/record', only('GET'), async (context) => {
  const { room, seat } = await enter(context);
  if (seat === undefined) throw badToken();
  if (seat !== 0) throw errorOf('forbidden', phrase('server.host-only'));
  return reply(unwrap(await room.export()));
});

/** Hono's `get` would take HEAD too, and open an event stream that nobody reads or ends. */
function only(method: 'GET' | 'POST'): MiddlewareHandler<Api> {
  return async ({ req }, next) => {
    if (req.method !== method)
      return refuse(problemOf('wrong-method', phrase('server.wrong-method', { method })));
    if (method === 'POST' && isCrossSite(req.raw))
      return refuse(problemOf('forbidden', phrase('server.cross-site')));
    return next();
  };
}

/** The room in the path, and the seat of the token if one was sent. */
async function enter({ req, env }: Context<Api>): Promise<{ room: Room; seat?: Seat }> {
  const { rooms } = await env.open();
  const code = unwrap(parseJoinCode(req.param('code')!));
  const token = tokenOf(req.raw);
  const found = await rooms.find(code);
  const seat = found?.ok && token !== undefined ? found.value.seatOf(token) : undefined;
  if (found?.ok && seat !== undefined) return { room: found.value, seat };
  env.guard.admit(env.address, code, found !== undefined);
  if (!found) throw errorOf('no-such-room', phrase('server.no-room', { code }));
  const room = unwrap(found);
  if (token !== undefined) throw badToken();
  return { room };
}

function badToken(): ProblemError {
  return errorOf('bad-token', phrase('server.bad-token'));
}
