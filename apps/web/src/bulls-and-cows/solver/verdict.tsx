import { firstGuessOf, formatMean, type Comparison } from '@parlour/engine/internal/solver';
import { decimal, formatNumber, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { CSSProperties, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import type { Job } from '../../ui/job/use-job.ts';
import { Progress } from '../../ui/progress.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { TITLES, type Solved } from './standings.ts';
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
  const guess = best && firstGuessOf(best.solution.tree);
  const opening = clues.length > 0 ? t('screen.solver.next-guess') : t('screen.solver.first-guess');
  return (
    <section className={styles.verdict} style={{ '--length': rules.length } as CSSProperties}>
      <p className={styles.opening}>
        {opening} <span className="spoken">{guess ?? t('web.solver.unknown-guess')}</span>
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
            <h2>
              {status === 'running' ? t('web.solver.working-out') : t('web.solver.no-strategy')}
            </h2>
          )}
        </div>
        {status !== 'done' && <Search {...props} />}
      </div>
    </section>
  );
}

function Best({ comparison, best, job }: VerdictProps & { best: Solved }): ReactNode {
  const isRunning = job.status === 'running';
  const { strategy, title, solution, milliseconds = 0 } = best;
  const isProved = strategy === 'optimal';
  const standing = isProved ? 'proved' : isRunning ? 'leading' : 'found';
  return (
    <>
      <h2>
        {rich('web.solver.best', {
          standing,
          mean: formatMean(solution),
          clues: comparison.clues.length,
          em: (text) => <em>{text}</em>,
        })}
      </h2>
      <p>
        {t('web.solver.finds-all', { secrets: solution.secrets, worst: solution.worst })}{' '}
        {isProved
          ? t('web.solver.proved-in', { time: formatTime(milliseconds) })
          : t('web.solver.rule-of-thumb', { name: title })}
      </p>
    </>
  );
}

function Search({ job: { status, progress, error }, onCancel, onRetry }: VerdictProps): ReactNode {
  const { strategy, done = 0, milliseconds = 0 } = progress ?? {};
  const time = formatTime(milliseconds);
  const share = formatNumber(Math.floor(100 * done) / 100, { style: 'percent' });
  const isRunning = status === 'running';

  function explainStop(): string {
    if (status === 'cancelled') {
      return progress ? t('web.solver.cancelled-after', { time }) : t('web.solver.cancelled');
    }
    return error ? t('web.solver.stopped', { cause: error }) : t('web.solver.could-not-start');
  }

  return (
    <div className={styles.search}>
      {isRunning ? (
        <div>
          <p>
            {strategy ? TITLES[strategy] : t('web.solver.starting')}: {share} · {time}
          </p>
          <Progress label={t('web.solver.search')} done={done} total={1} />
        </div>
      ) : (
        <p role="alert">{explainStop()}</p>
      )}
      <Button onClick={isRunning ? onCancel : onRetry}>
        {isRunning ? t('web.solver.cancel') : t('web.solver.search-again')}
      </Button>
    </div>
  );
}

function formatTime(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 60)
    return t('web.solver.seconds', { seconds: decimal(seconds, seconds < 1 ? 2 : 1) });
  const minutes = Math.floor(seconds / 60);
  return t('web.solver.minutes', { minutes, seconds: Math.floor(seconds % 60) });
}
