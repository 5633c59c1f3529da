import type { Result } from '@parlour/engine';
import { UNREACHABLE } from '@parlour/client/internal/rooms';
import { RETRY_MS } from './seats.ts';

/** Repeats a request that acts only once, for as long as the server is away and it is wanted. */
export async function untilAnswered<Value>(
  request: () => Promise<Result<Value>>,
  isWanted: () => boolean,
): Promise<Result<Value>> {
  for (;;) {
    const answer = await request();
    if (answer.ok || answer.problem.code !== UNREACHABLE) return answer;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (!isWanted()) return answer;
  }
}
