import { type Computer, seatComputer } from '@parlour/client/internal/bulls-and-cows';
import type { Session } from '@parlour/engine';
import { type Coach, type Situation } from '@parlour/engine/internal/solver';
import { useEffect, useState } from 'react';
import { crash } from '../../cli/crash.ts';
import { coach } from './remote.ts';

/** The coach's answer about a situation, or nothing while it thinks. Never an outdated answer. */
export function useCoach<Question extends 'consult' | 'review'>(
  question: Question,
  { rules, hard, clues }: Situation,
): ReturnType<Coach[Question]> | undefined {
  const asked = JSON.stringify({ rules, hard, clues });
  const [heard, setHeard] = useState<{ asked: string; answer: unknown }>();
  useEffect(() => {
    const ask = coach()[question] as (situation: Situation) => Promise<unknown>;
    void ask(JSON.parse(asked) as Situation).then((answer) => setHeard({ asked, answer }), crash);
  }, [question, asked]);
  return heard?.asked === asked ? (heard.answer as ReturnType<Coach[Question]>) : undefined;
}

/** Makes the computer's moves while the screen is up. */
export function useComputer<View>(session: Session<unknown, View>, computer: Computer<View>): void {
  useEffect(() => seatComputer(session, computer, coach, crash), [session, computer]);
}

/** Waits for the computer's move, so that a key typed ahead of it is not out of turn. */
export function whileThinking<View>(
  session: Session<unknown, View>,
  isThinking: (view: View) => boolean,
): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (isThinking(session.snapshot().view)) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = session.subscribe(check);
    check();
  });
}
