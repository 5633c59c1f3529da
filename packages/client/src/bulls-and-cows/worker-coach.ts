import { loadWordsFor } from '@parlour/engine/internal/bulls-and-cows';
import { Coach, type RemoteCoach } from '@parlour/engine/internal/solver';

/** The coach for a worker to expose. It fetches the word list before a question that needs it. */
export function workerCoach(): RemoteCoach {
  const coach = new Coach();
  return new Proxy({} as RemoteCoach, {
    get:
      (_, name: keyof Coach) =>
      async (...question: unknown[]): Promise<unknown> => {
        await loadWordsFor(question);
        return (coach[name] as (...asked: unknown[]) => unknown)(...question);
      },
  });
}
