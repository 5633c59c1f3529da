import { type Computer, runComputer } from '@parlour/client/internal/bulls-and-cows';
import type { Session } from '@parlour/engine';
import { type Coach, type Situation } from '@parlour/engine/internal/solver';
import { useEffect } from 'react';
import { crash } from '../../cli/crash.ts';
import { coach } from './remote.ts';

export const askAdvice = (situation: Situation): Promise<ReturnType<Coach['consult']>> =>
  coach().consult(situation).catch(crash);

export const askReview = (situation: Situation): Promise<ReturnType<Coach['review']>> =>
  coach().review(situation).catch(crash);

export function useComputer<View>(session: Session<unknown, View>, computer: Computer<View>): void {
  useEffect(() => runComputer(session, computer, coach, crash), [session, computer]);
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
