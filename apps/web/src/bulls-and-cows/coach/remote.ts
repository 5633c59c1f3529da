import { fail } from '@parlour/engine';
import type { Failure } from '@parlour/engine/internal/shared';
import type { Coach, Situation } from '@parlour/engine/internal/solver';
import { useEffect, useState } from 'react';
import { remote } from '../../ui/job/remote.ts';

/** The page's one coach. It thinks in a worker, which starts at the first question. */
export const coach = remote<Coach>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** What to say when the coach's worker cannot be loaded, or fails. */
export const NO_COACH: Failure = fail(
  'no-coach',
  'The coach could not be reached. Check your connection, then reload.',
);

/** The coach's answer about a situation, or nothing while it thinks or is not yet needed. */
export function useAnswer<Question extends 'consult' | 'review'>(
  question: Question,
  { rules, hard, clues }: Situation,
  isNeeded: boolean = true,
): ReturnType<Coach[Question]> | Failure | undefined {
  type Answer = ReturnType<Coach[Question]> | Failure;
  // As text, so that a move which changes no clue asks nothing again.
  const asked = JSON.stringify({ rules, hard, clues });
  const [latest, setLatest] = useState<{ asked: string; answer: Answer }>();
  useEffect(() => {
    if (!isNeeded) return;
    let isWanted = true;
    const thinking = coach[question](JSON.parse(asked) as Situation) as Promise<Answer>;
    void thinking.catch(() => NO_COACH).then((answer) => isWanted && setLatest({ asked, answer }));
    return () => {
      isWanted = false;
    };
  }, [question, asked, isNeeded]);
  return latest?.asked === asked ? latest.answer : undefined;
}
