import { RoomServer } from '@parlour/server';

/** `parlour serve` sets these. `npm run dev` keeps its rooms with the build. */
const { PARLOUR_DATA = '.next/data', DATABASE_URL, PARLOUR_URL } = process.env;

/** One for the process, although `npm run dev` loads this file again after each change. */
const shared = globalThis as { parlourRooms?: Pick<RoomServer, 'handle'> };
const server = (shared.parlourRooms ??= new RoomServer({
  dataFolder: PARLOUR_DATA,
  databaseUrl: DATABASE_URL,
  origin: PARLOUR_URL,
}));

/** The last address in the header is the one that Next, or a trusted proxy, saw for itself. */
function handle(request: Request): Promise<Response> {
  const address = request.headers.get('X-Forwarded-For')?.split(',').at(-1)?.trim() ?? '';
  return server.handle(request, address);
}

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
