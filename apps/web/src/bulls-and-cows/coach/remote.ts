import { fail } from '@parlour/engine';
import type { Failure } from '@parlour/engine/internal/shared';
import type { Coach, Situation } from '@parlour/engine/internal/solver';
import { phrase } from '@parlour/messages';
import { remote } from '../../ui/job/remote.ts';

/** The page's one coach. It thinks in a worker, which starts at the first question. */
export const coach = remote<Coach>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export const NO_COACH: Failure = fail('no-coach', phrase('web.coach.unreachable'));

export const askAdvice = (situation: Situation): Promise<ReturnType<Coach['consult']>> =>
  coach.consult(situation).catch(() => NO_COACH);

export const askReview = (situation: Situation): Promise<ReturnType<Coach['review']>> =>
  coach.review(situation).catch(() => NO_COACH);
