import type { Situation } from '@parlour/engine/internal/solver';
import { useEffect, useState } from 'react';

/**
 * What `ask` answers about a situation: nothing while it thinks, and never an outdated answer.
 * `ask` must stay the same function, and must not reject.
 */
export function useAnswer<Answer>(
  ask: (situation: Situation) => Promise<Answer>,
  { rules, hard, clues, guesses }: Situation,
  isNeeded: boolean = true,
): Answer | undefined {
  // As text, so that a move which changes no clue asks nothing again.
  const asked = JSON.stringify({ rules, hard, clues, guesses });
  const [latest, setLatest] = useState<{ asked: string; answer: Answer }>();
  useEffect(() => {
    if (!isNeeded) return;
    let isWanted = true;
    void ask(JSON.parse(asked) as Situation).then(
      (answer) => isWanted && setLatest({ asked, answer }),
    );
    return () => {
      isWanted = false;
    };
  }, [ask, asked, isNeeded]);
  return latest?.asked === asked ? latest.answer : undefined;
}
