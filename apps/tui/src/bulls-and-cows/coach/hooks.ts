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
