import type { Result } from '@parlour/engine';
import { headlineOf, VERDICTS, type Audit, type AuditedGame } from '@parlour/engine/internal/night';
import { useEffect, useRef, type ReactNode } from 'react';
import { useJob } from '../../../ui/job/use-job.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Remark } from '../../../ui/panel.tsx';
import layout from '../columns.module.css';
import { GamePanel } from '../results.tsx';
import styles from './report.module.css';
import type { Evidence } from './worker.ts';

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

export function Report({ evidence }: { evidence: Evidence }): ReactNode {
  const [{ outcomes, status, error }] = useJob<Evidence, never, Result<Audit>>(spawn, evidence);
  const [found] = outcomes;
  const finding = useRef<HTMLDivElement>(null);
  useEffect(() => void finding.current?.scrollIntoView({ block: 'nearest' }), [found]);
  if (status === 'failed') return <Notice>The audit could not run. {error}</Notice>;
  if (found && !found.ok) return <Notice>{found.problem.message}</Notice>;
  const audit = found?.value;
  return (
    <>
      <div
        ref={finding}
        role="status"
        className={styles.finding}
        data-sound={audit?.sound}
        data-sealed={audit?.sealed}
      >
        <h2>{audit ? headlineOf(audit) : 'Replaying…'}</h2>
        {audit?.title && (
          <p>
            <strong>{audit.title}</strong>, series {audit.series}
          </p>
        )}
        {audit && [audit.message, ...audit.faults].map((line, index) => <p key={index}>{line}</p>)}
      </div>
      <div className={layout.columns}>
        {audit?.games.map((game) => (
          <Game key={game.game} game={game} isSealed={audit.sealed} />
        ))}
      </div>
    </>
  );
}

function Game({ game, isSealed }: { game: AuditedGame; isSealed: boolean }): ReactNode {
  return (
    <GamePanel game={game}>
      <p>
        <strong className={styles.verdict} data-verdict={game.verdict} data-sealed={isSealed}>
          {VERDICTS[game.verdict]}
        </strong>{' '}
        {game.witnessed && 'The hall saw its commitment.'}
      </p>
      {game.faults.map((fault, index) => (
        <Notice key={index}>{fault}</Notice>
      ))}
      {game.notes.map((note) => (
        <Remark key={note}>{note}</Remark>
      ))}
    </GamePanel>
  );
}
