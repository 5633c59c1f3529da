import type { GameClient } from '@parlour/client';
import { UNREACHABLE } from '@parlour/client/internal/rooms';
import { useRefusal } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';

/** Makes a button's move, and gives its refusal until the game moves on. */
export function usePlay(
  game: GameClient<object>,
): [(move: string) => Promise<void>, string | undefined] {
  const [problem, report] = useRefusal(useSnapshot(game).view);
  async function play(move: string): Promise<void> {
    const played = await game.play(move);
    // The band names a press that got no answer.
    report(!played.ok && played.problem.code === UNREACHABLE ? undefined : played);
  }
  return [play, problem];
}
