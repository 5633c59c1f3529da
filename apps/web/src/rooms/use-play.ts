import { UNREACHABLE, type RoomClient } from '@parlour/client/internal/rooms';
import { useRefusal } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';

/** Makes a button's move, and gives its refusal until the room moves on. */
export function usePlay(room: RoomClient): [(move: string) => void, string | undefined] {
  const [problem, report] = useRefusal(useSnapshot(room).view);
  async function play(move: string): Promise<void> {
    const played = await room.play(move);
    // The band names a press that got no answer.
    report(!played.ok && played.problem.code === UNREACHABLE ? undefined : played);
  }
  return [(move) => void play(move), problem];
}
