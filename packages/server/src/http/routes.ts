import { ProblemError, unwrap } from '@parlour/engine';
import { errorOf, parseJoinCode, problemOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import type { Database } from '../database/database.ts';
import type { Limits } from '../limits.ts';
import type { Holder } from '../passes.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { eventStream } from './events.ts';
import type { Guard } from './guard.ts';
import { refuse, reply, replyAtLength, replyWithPicture } from './replies.ts';
import {
  isCrossSite,
  NEW_HOLDER,
  NEW_MOVE,
  NEW_PASS,
  NEW_PLAYER,
  NEW_ROOM,
  readBody,
  readBytes,
  tokenOf,
} from './requests.ts';
import type { Wire } from './wire.ts';

export interface Storage {
  readonly database: Database;
  readonly rooms: Rooms;
}

interface Api {
  Bindings: {
    /** The client's, as the limits count it. */
    readonly address: string;
    readonly wire: Wire;
    readonly guard: Guard;
    readonly limits: Limits;
    readonly origin: string | undefined;
    readonly open: () => Promise<Storage>;
  };
}

interface Entry {
  readonly room: Room;
  readonly holder?: Holder;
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
  return reply({ status: 'ok', database: database.connection.name, origin: env.origin });
});

api.all('/rooms', only('POST'), async ({ env }) => {
  const { rooms } = await env.open();
  const allowBulky = (): number => env.guard.allowBulky(env.address);
  const opening = await readBody(env.wire.body, NEW_ROOM, env.limits.bodyBytes, allowBulky);
  env.guard.newRooms.spend(env.address);
  const created = unwrap(await rooms.create(opening));
  env.guard.remember(env.address, created.code);
  return reply(created, 201, { Location: `/api/rooms/${created.code}` });
});

api.all('/rooms/:code', only('GET'), async (context) => {
  const { room, holder } = await enter(context);
  const has = context.req.query('has')?.split(',');
  return replyAtLength(context, room.describe(holder?.seat, context.env.origin, has));
});

api.all('/rooms/:code/players', only('POST'), async (context) => {
  const { room } = await enter(context);
  const player = await readBody(context.env.wire.body, NEW_PLAYER, context.env.limits.bodyBytes);
  return reply({ token: unwrap(await room.join(player)) }, 201);
});

api.all('/rooms/:code/moves', only('POST'), async (context) => {
  const { room, holder } = countAct(context, (await recall(context)) ?? (await enter(context)));
  const { guard, address, limits } = context.env;
  const mayPlan = holder.seat === 0 && room.registration.bulky !== undefined;
  const allowBulky = mayPlan ? (): number => guard.allowBulky(address) : undefined;
  const move = await readBody(context.env.wire.body, NEW_MOVE, limits.bodyBytes, allowBulky);
  return reply({ seq: unwrap(await room.play(holder, move)) });
});

api.all('/rooms/:code/passes', only('POST'), async (context) => {
  const { room, holder } = countAct(context, await enter(context));
  if (holder.seat !== 0) throw errorOf('forbidden', phrase('server.pass.host-only'));
  const { seat, kind } = await readBody(
    context.env.wire.body,
    NEW_PASS,
    context.env.limits.bodyBytes,
  );
  return reply({ pass: unwrap(await room.passes.issue(holder, seat, kind)) }, 201);
});

// Only failures are counted, and a good pass is never held up: a whole hall shares one address.
api.all('/rooms/:code/seats', only('POST'), async ({ req, env }) => {
  const { guard, address, limits } = env;
  const { rooms } = await env.open();
  const code = unwrap(parseJoinCode(req.param('code')));
  const { pass, id } = await readBody(env.wire.body, NEW_HOLDER, limits.bodyBytes);
  const found = await rooms.find(code);
  const taken = found?.ok ? await found.value.passes.redeem(pass, id) : found;
  if (taken?.ok) return reply(taken.value, 201);
  guard.admit(address, code, taken !== undefined);
  if (!taken) throw noRoom(code);
  if (taken.problem.code === 'bad-pass') guard.wrongPasses.spend(address);
  return refuse(taken.problem);
});

api.all('/rooms/:code/events', only('GET'), async (context) => {
  const { guard, address, wire, open } = context.env;
  const { rooms } = await open();
  const { room, holder } = await enter(context);
  const onEnd = guard.openStream(address);
  const lastSeen = context.req.header('Last-Event-ID');
  return rooms.follow(room, (followed) => eventStream(followed, { wire, holder, lastSeen, onEnd }));
});

api.all('/rooms/:code/record', only('GET'), async (context) => {
  const { room, holder } = await enter(context);
  if (!holder) throw badToken();
  if (holder.seat !== 0) throw errorOf('forbidden', phrase('server.host-only'));
  return replyAtLength(context, unwrap(await room.export()));
});

api.all('/rooms/:code/pictures', only('GET'), async (context) => {
  const { room, holder } = await enter(context);
  const missing = await room.pictures.missing(room.picturesOf(holder?.seat));
  return replyAtLength(context, JSON.stringify({ missing }));
});

// A browser lets no other site's page send a PUT.
api.put('/rooms/:code/pictures/:id', async (context) => {
  const { req, env } = context;
  const { room, holder } = await enter(context);
  if (!holder) throw badToken();
  if (holder.seat !== 0) throw errorOf('forbidden', phrase('server.picture.host-only'));
  const id = req.param('id');
  unwrap(await room.pictures.add(id, () => readBytes(env.wire.body, env.limits.pictureBytes)));
  return reply({ id });
});

api.all('/rooms/:code/pictures/:id', only('GET'), async (context) => {
  const { room } = await enter(context);
  const picture = await room.pictures.find(context.req.param('id'));
  if (!picture) throw errorOf('no-such-picture', phrase('server.picture.missing'));
  return replyWithPicture(picture);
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

/** The room in the path, and the holder of the token if one was sent. */
async function enter({ req, env }: Context<Api>): Promise<Entry> {
  const { rooms } = await env.open();
  const code = unwrap(parseJoinCode(req.param('code')!));
  const token = tokenOf(req.raw);
  const found = await rooms.find(code);
  const holder = found?.ok && token !== undefined && (await found.value.holderOf(token));
  if (found?.ok && holder) {
    unwrap(found.value.passes.check(holder));
    return { room: found.value, holder };
  }
  env.guard.admit(env.address, code, found !== undefined);
  if (!found) throw noRoom(code);
  const room = unwrap(found);
  if (token !== undefined) throw badToken();
  return { room };
}

/** As {@link enter} with no query, if this process knows the token. Storing a move checks the rest. */
async function recall({ req, env }: Context<Api>): Promise<Entry | undefined> {
  const { rooms } = await env.open();
  const room = rooms.recall(req.param('code')!);
  const holder = room?.recall(tokenOf(req.raw) ?? '');
  return room && holder && { room, holder: unwrap(room.passes.check(holder)) };
}

/** Counts a request that needs a seat against its holder's rate. */
function countAct({ env: { guard } }: Context<Api>, { room, holder }: Entry): Required<Entry> {
  if (!holder) throw badToken();
  const rate = holder.hasJoined ? guard.playerMoves : guard.hostMoves;
  rate.spend(`${room.code} ${holder.seat} ${holder.turn}`);
  return { room, holder };
}

function noRoom(code: string): ProblemError {
  return errorOf('no-such-room', phrase('server.no-room', { code }));
}

function badToken(): ProblemError {
  return errorOf('bad-token', phrase('server.bad-token'));
}
