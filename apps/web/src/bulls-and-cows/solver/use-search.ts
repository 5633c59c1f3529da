import type { Comparison } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';
import { useEffect, useMemo } from 'react';
import { drafts } from '../../shell/drafts.ts';
import { askBeforeLeaving } from '../../ui/ask-before-leaving.ts';
import { useJob, type Job } from '../../ui/job/use-job.ts';
import type { SolverOutcome, SolverProgress, SolverTask } from './worker.ts';

const CANCELLED = 'solver/cancelled';
const WORTH_ASKING_MILLISECONDS = 20_000;

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

interface Search {
  readonly job: Job<SolverProgress, SolverOutcome>;
  readonly cancel: () => void;
}

/** Each new `comparison` object starts a search. One that was cancelled stays so after a reload. */
export function useSearch(comparison: Comparison): Search {
  const name = JSON.stringify(comparison);
  const task = useMemo(
    () => ({ comparison, onlyKept: drafts.get(CANCELLED) === name }),
    [comparison, name],
  );
  const [job, cancel] = useJob<SolverTask, SolverProgress, SolverOutcome>(spawn, task);
  const isLong =
    job.status === 'running' && (job.progress?.milliseconds ?? 0) > WORTH_ASKING_MILLISECONDS;
  useEffect(() => {
    if (isLong) return askBeforeLeaving(t('web.solver.would-restart'));
  }, [isLong]);
  const isCut = job.status === 'done' && job.outcomes.at(-1)?.strategy !== 'optimal';
  return {
    job: isCut ? { ...job, status: 'cancelled' } : job,
    cancel() {
      drafts.set(CANCELLED, name);
      cancel();
    },
  };
}

export const forgetCancel = (): void => drafts.set(CANCELLED, undefined);
