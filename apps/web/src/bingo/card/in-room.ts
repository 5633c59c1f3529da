import { UNREACHABLE } from '@parlour/client/internal/rooms';
import type { LinkedCard } from '@parlour/engine/internal/bingo';
import { ROLE_MOVES } from '@parlour/engine/internal/night';
import { keepLive } from '../../rooms/keep-live.ts';
import { findRoom } from '../../rooms/use-room.ts';
import type { Visit } from '../../rooms/visits.ts';
import { isPlayedWith, type CardsNight } from './cards-night.ts';

export async function lookInRoom(
  { code, at }: Visit,
  card: LinkedCard,
): Promise<CardsNight | 'unreached' | undefined> {
  const found = await findRoom(code, 'player');
  if (!found.ok) return found.problem.code === UNREACHABLE ? 'unreached' : undefined;
  const { room } = found.value;
  if (!room.isGame('bingo') || room.isRemoved) return undefined;
  const { seat, view } = room.snapshot();
  const mayJudge = seat === 0 || (view.helper && ROLE_MOVES[view.helper.role].includes('claim'));
  if (!mayJudge || !isPlayedWith(view, card)) return undefined;
  return { id: code, client: room, room, at, follow: () => keepLive(room) };
}
