import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import {
  ask,
  createRoom,
  guestCards,
  joinLink,
  joinRoom,
  pathOf,
  postMove,
} from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { RoomServer } from '@parlour/server';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './parlour.ts';

/** A real server on a loopback port. After `stop`, `start` brings it back with the same rooms. */
export async function serveRooms(options = {}) {
  const dataFolder = scratchFolder();
  let port = 0;
  let stop = async () => {};
  async function start() {
    const rooms = new RoomServer({ dataFolder, ...options });
    const listener = getRequestListener((request) => rooms.handle(request, '127.0.0.1'), {
      overrideGlobalObjects: false,
    });
    const http = createServer(listener).listen(port, '127.0.0.1');
    await once(http, 'listening');
    ({ port } = http.address());
    stop = async () => {
      stop = async () => {};
      const closed = once(http.close(), 'close');
      http.closeAllConnections();
      await closed.then(() => rooms.close());
    };
  }
  await start();
  onTestFinished(() => stop());
  const origin = `http://127.0.0.1:${port}`;
  return {
    origin,
    start,
    stop: () => stop(),
    open: async (game, config) => player(unwrap(await createRoom({ origin }, game, config))),
    join: async (code, name) => player(unwrap(await joinRoom({ origin, code }, name))),
  };
}

/** Someone else in the room, who acts through the HTTP API. */
function player(access) {
  return {
    code: access.code,
    link: joinLink(access.origin, access.code),
    view: async () => unwrap(await ask(access, pathOf(access))).view,
    async play(...texts: string[]) {
      for (const move of texts) unwrap(await postMove(access, move));
    },
  };
}

/** The first guest's cards, marked automatically, as the host can work them out. */
export async function firstGuestCards(host) {
  const view = await host.view();
  return guestCards({ ...view, you: view.host.guests[0] });
}

export function numbersOn({ card }) {
  return card.rows.flat().flatMap(({ number }) => number ?? []);
}
