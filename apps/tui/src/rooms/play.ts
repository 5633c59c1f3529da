import { passIn, RoomSeat, type RoomClient } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { rulesOf, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { openCodeScreens } from '../bulls-and-cows/flags.ts';
import { wantsScreens } from '../cli/output.ts';
import { enter, hasDesk, needsName, openRoom } from '../storage/seats.ts';

interface Flags {
  readonly name?: string | undefined;
  readonly new?: string | undefined;
  readonly plain?: boolean | undefined;
}

/** Plays in the room at `link`. A name is asked for only if there is a seat to take. */
export async function join(link: string, { name, new: game, plain }: Flags): Promise<void> {
  if (game !== undefined) {
    const { parseNewGame } = await import('./games.ts');
    return play(unwrap(await openRoom(link, unwrap(parseNewGame(game)), { name })), plain);
  }
  const taken = await enter(link, name);
  const seat = name === undefined && needsName(taken) ? undefined : unwrap(taken);
  if (!(seat instanceof RoomSeat && hasDesk(seat))) return play(seat ?? link, plain);
  if (seat.snapshot().seat === 0 && !passIn(link)) {
    const command = `parlour bingo night --server ${link}`;
    throw errorOf('not-your-move', phrase('terminal.room.you-host', { command }));
  }
  const { hostNight } = await import('../bingo/night/host-night.ts');
  await hostNight({ seat }, undefined, { plain });
}

/** Opens a duel on a server, and plays in it. */
export async function invite(server: string, rules: Rules, { name, plain }: Flags): Promise<void> {
  await play(unwrap(await openRoom(server, 'duel', { ...rulesOf(rules), name })), plain);
}

/** `place` is a link if the player has yet to give a name. */
async function play(place: RoomSeat | RoomClient | string, plain = false): Promise<void> {
  if (!wantsScreens({ plain })) return (await import('./lines.ts')).playInLines(place);
  await openCodeScreens(async () => {
    const { askName, screenFor } = await import('./open.tsx');
    return typeof place === 'string' ? askName(place) : screenFor(place);
  });
}
