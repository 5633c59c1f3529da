import { lengthOf } from '@parlour/engine/internal/bingo';
import type { GamePlan } from '@parlour/engine/internal/night';
import { describeLength } from '@parlour/client/internal/night';
import { t } from '@parlour/messages';
import { useEffect, useState } from 'react';

/** Each game's expected length in words, worked out after the frame is drawn. None without cards. */
export function useLengths(games: readonly GamePlan[], cards: number): readonly string[] {
  const question = JSON.stringify([games, cards]);
  const [answer, setAnswer] = useState({ question, lengths: [] as string[] });
  useEffect(() => {
    const [plans, count] = JSON.parse(question) as [GamePlan[], number];
    const lengths: string[] = [];
    let slice = setImmediate(function next() {
      const plan = plans[lengths.length];
      if (!plan || count === 0) return;
      lengths.push(
        t('terminal.desk.plan.about', { length: describeLength(lengthOf(plan, count).calls) }),
      );
      setAnswer({ question, lengths: [...lengths] });
      slice = setImmediate(next);
    });
    return () => clearImmediate(slice);
  }, [question]);
  return answer.question === question ? answer.lengths : [];
}
