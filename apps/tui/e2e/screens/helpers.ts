import { appointHelper, createRoom, helperLink, RoomClient } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { serveRooms } from '../../tests/rooms.ts';
import type { Screen, Terminal } from '../accidents.ts';

const hosting = async () => `bingo night --server ${(await serveRooms()).origin} --format us75`;

export async function helping(role: string, config: object = { cards: 50 }) {
  const access = unwrap(await createRoom(await serveRooms(), 'bingo', config));
  const room = unwrap(await RoomClient.open(access));
  return `join ${unwrap(await helperLink(room, unwrap(await appointHelper(room, role, 'Mari'))))}`;
}

/** Presses each step's keys, and waits for what they bring. */
const steps =
  (...pairs: [string, string][]) =>
  async (terminal: Terminal) => {
    for (const [keys, sight] of pairs) {
      terminal.press(keys);
      await terminal.shows(sight);
    }
  };

export const HELPERS: Screen[] = [
  {
    name: "a helper's link",
    args: hosting,
    open: steps(['@', 'Add a checker'], ['Enter', "helper's name"], ['Mari Enter', '#pass=']),
    main: ['link not used yet', 'Have the helper', '#pass='],
  },
  {
    name: 'a recovery code',
    args: hosting,
    open: steps(['>', 'Hand the room over'], ['Down Enter', 'Note it on paper']),
    main: [/\w{4}(-\w{4}){3}/, '--recover'],
  },
  {
    name: "a checker's desk",
    args: () => helping('checker'),
    main: ['Checker: Mari', 'Playing for'],
  },
];
