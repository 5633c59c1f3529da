import { counted, formatNumber } from '@parlour/engine/internal/shared';
import { formatMean, type Comparison } from '@parlour/engine/internal/solver';
import type { CSSProperties, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import type { Job } from '../../ui/job/use-job.ts';
import { Progress } from '../../ui/progress.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { titleOf } from '../../ui/title.ts';
import type { Solved } from './standings.ts';
import styles from './verdict.module.css';
import type { SolverOutcome, SolverProgress } from './worker.ts';

interface VerdictProps {
  comparison: Comparison;
  /** The strategy with the lowest total so far. */
  best: Solved | undefined;
  job: Job<SolverProgress, SolverOutcome>;
  onCancel: () => void;
  onRetry: () => void;
}

export function Verdict(props: VerdictProps): ReactNode {
  const { comparison, best, job } = props;
  const { rules, clues } = comparison;
  const { status } = job;
  const guess = best?.solution.tree.guess;
  const opening = clues.length > 0 ? 'Next guess' : 'First guess';
  return (
    <section className={styles.verdict} style={{ '--length': rules.length } as CSSProperties}>
      <p className={styles.opening}>
        {opening} <span className="spoken">{guess ?? 'unknown'}</span>
        <Tiles
          key={guess}
          text={guess ?? '?'.repeat(rules.length)}
          look={guess ? 'plain' : 'hidden'}
          turning={!!guess}
        />
      </p>
      <div className={styles.words}>
        <div role="status" aria-busy={status === 'running'}>
          {best ? (
            <Best {...props} best={best} />
          ) : (
            <h2>{status === 'running' ? 'Working out every strategy…' : 'No strategy to show'}</h2>
          )}
        </div>
        {status !== 'done' && <Search {...props} />}
      </div>
    </section>
  );
}

function Best({ comparison, best, job }: VerdictProps & { best: Solved }): ReactNode {
  const isRunning = job.status === 'running';
  const more = comparison.clues.length > 0 && 'more ';
  const { strategy, title, solution, milliseconds = 0 } = best;
  const isProved = strategy === 'optimal';
  const who = isProved ? 'Perfect play' : isRunning ? 'The best so far' : 'The best found';
  return (
    <>
      <h2>
        {who} takes <em>{formatMean(solution)}</em> {more}guesses on average
      </h2>
      <p>
        It finds{' '}
        {solution.secrets === 1
          ? 'the one secret'
          : `all ${formatNumber(solution.secrets)} secrets`}{' '}
        within {counted(solution.worst, 'guess', 'guesses')}.{' '}
        {isProved
          ? `Proved on this device in ${formatTime(milliseconds)}.`
          : `That is “${title}”, a rule of thumb.`}
      </p>
    </>
  );
}

function Search({ job: { status, progress, error }, onCancel, onRetry }: VerdictProps): ReactNode {
  const { strategy, done = 0, milliseconds = 0 } = progress ?? {};
  const time = formatTime(milliseconds);
  const isRunning = status === 'running';
  return (
    <div className={styles.search}>
      {isRunning ? (
        <div>
          <p>
            {strategy ? titleOf(strategy) : 'Starting'}: {Math.floor(100 * done)}% · {time}
          </p>
          <Progress label="Search" done={done} total={1} />
        </div>
      ) : (
        <p role="alert">
          {status === 'cancelled'
            ? `Cancelled${progress ? ` after ${time}` : ''}.`
            : error
              ? `The search stopped: ${error}`
              : 'The search could not start. Check your connection.'}
        </p>
      )}
      <Button onClick={isRunning ? onCancel : onRetry}>
        {isRunning ? 'Cancel' : 'Search again'}
      </Button>
    </div>
  );
}

function formatTime(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 60) return `${seconds.toFixed(seconds < 1 ? 2 : 1)}\u00a0s`;
  return `${Math.floor(seconds / 60)}\u00a0min ${Math.floor(seconds % 60)}\u00a0s`;
}
