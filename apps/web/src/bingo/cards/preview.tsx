import type { Result } from '@parlour/engine';
import { decksOf, type Job } from '@parlour/print/job';
import { layOut } from '@parlour/print/layout';
import { lazy, memo, Suspense, useDeferredValue, useState, type ReactNode } from 'react';
import { measure } from './lettering.ts';
import { Pile } from './pile.tsx';

const DeckPile = lazy(async () => ({ default: (await import('./decks/pile.tsx')).DeckPile }));

/** The last job that made sense, a moment late, so that what is drawn from it holds still during typing. */
export function useSteadyJob(job: Result<Job>): Job | undefined {
  const [lastGood, setLastGood] = useState(job);
  if (job.ok && JSON.stringify(job) !== JSON.stringify(lastGood)) setLastGood(job);
  const shown = useDeferredValue(lastGood);
  return shown.ok ? shown.value : undefined;
}

export const Preview = memo(function Preview({ job }: { job: Job | undefined }): ReactNode {
  if (!job) return null;
  if (decksOf(job).length > 0) {
    return (
      <Suspense fallback={<div />}>
        <DeckPile job={job} />
      </Suspense>
    );
  }
  const layout = layOut(job, measure, 1);
  return <Pile job={job} layout={{ ...layout, sheets: [...layout.sheets] }} />;
});
