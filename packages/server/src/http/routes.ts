import { ProblemError, unwrap, type Seat } from '@parlour/engine';
import { parseCode } from '@parlour/engine/internal/shared';
import type { Room, RoomContext } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { eventStream } from './events.ts';
import type { Guard } from './guard.ts';
import { reply } from './replies.ts';
import { NEW_MOVE, NEW_PLAYER, NEW_ROOM, readBody, tokenOf } from './requests.ts';

/** One request, with all that answering it takes. */
export interface Exchange extends RoomContext {
  readonly request: Request;
  /** As the limits count it. */
  readonly address: string;
  /** The join code in the path, as it was written. */
  readonly code: string;
  readonly rooms: Rooms;
  readonly guard: Guard;
  readonly origin: string | undefined;
}

/** Answers a request. A refusal is thrown as a `ProblemError`. */
export type Route = (exchange: Exchange) => Promise<Response>;

/** Every route, by path and method. */
export const ROUTES: Readonly<Record<string, Readonly<Record<string, Route>>>> = {
  '/api/health': { GET: health },
  '/api/rooms': { POST: createRoom },
  '/api/rooms/CODE': { GET: showRoom },
  '/api/rooms/CODE/players': { POST: addPlayer },
  '/api/rooms/CODE/moves': { POST: makeMove },
  '/api/rooms/CODE/events': { GET: streamEvents },
  '/api/rooms/CODE/record': { GET: sendRecord },
};

async function health({ database }: Exchange): Promise<Response> {
  await database.findRoom('');
  return reply({ status: 'ok', database: database.connection.name });
}

async function createRoom({ request, address, rooms, guard, limits }: Exchange): Promise<Response> {
  const { game, config } = await readBody(request, NEW_ROOM, limits.bodyBytes);
  guard.newRooms.spend(address);
  const created = unwrap(await rooms.create(game, config));
  guard.remember(address, created.code);
  return reply(created, 201, { Location: `/api/rooms/${created.code}` });
}

async function showRoom(exchange: Exchange): Promise<Response> {
  const { room, seat } = await enter(exchange);
  return reply({ ...room.describe(seat), ...(exchange.origin && { origin: exchange.origin }) });
}

async function addPlayer(exchange: Exchange): Promise<Response> {
  const { room } = await enter(exchange);
  const player = await readBody(exchange.request, NEW_PLAYER, exchange.limits.bodyBytes);
  return reply({ token: unwrap(await room.join(player)) }, 201);
}

async function makeMove(exchange: Exchange): Promise<Response> {
  const { room, seat } = await enter(exchange);
  if (seat === undefined) throw badToken();
  (seat === 0 ? exchange.guard.hostMoves : exchange.guard.playerMoves).spend(
    `${room.code} ${seat}`,
  );
  const move = await readBody(exchange.request, NEW_MOVE, exchange.limits.bodyBytes);
  return reply({ seq: unwrap(await room.play(seat, move)) });
}

async function streamEvents(exchange: Exchange): Promise<Response> {
  const { room } = await enter(exchange);
  const onEnd = exchange.guard.openStream(exchange.address);
  return exchange.rooms.follow(room, (feed) => eventStream(exchange.request, feed, onEnd));
}

async function sendRecord(exchange: Exchange): Promise<Response> {
  const { room, seat } = await enter(exchange);
  if (seat === undefined) throw badToken();
  if (seat !== 0)
    throw new ProblemError({ code: 'forbidden', message: 'Only the host can fetch the record.' });
  return reply(unwrap(await room.export()));
}

/** The room in the path, and the seat of the token if one was sent. */
async function enter(exchange: Exchange): Promise<{ room: Room; seat?: Seat }> {
  const { request, address, rooms, guard } = exchange;
  const code = unwrap(parseCode(exchange.code));
  const token = tokenOf(request);
  const found = await rooms.find(code);
  const seat = found?.ok && token !== undefined ? found.value.seatOf(token) : undefined;
  if (found?.ok && seat !== undefined) return { room: found.value, seat };
  guard.admit(address, code, found !== undefined);
  if (!found)
    throw new ProblemError({
      code: 'no-such-room',
      message: `No room has the code ${code}; it may have expired.`,
    });
  const room = unwrap(found);
  if (token !== undefined) throw badToken();
  return { room };
}

function badToken(): ProblemError {
  return new ProblemError({
    code: 'bad-token',
    message: "Send one of this room's tokens as Authorization: Bearer TOKEN.",
  });
}
