'use client';

import { useDraft } from '@parlour/client/internal/screens';
import { ok, type Result } from '@parlour/engine';
import { headlineOf, VERDICTS, type Audit, type AuditedGame } from '@parlour/engine/internal/night';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { WideLayout } from '../../../play/layout.tsx';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { ConfirmButtons, DialogButton } from '../../../ui/dialog.tsx';
import { FileButton } from '../../../ui/file-button.tsx';
import { Field, Form } from '../../../ui/form.tsx';
import { useJob } from '../../../ui/job/use-job.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { TextBox } from '../../text-box.tsx';
import layout from '../columns.module.css';
import { readNightFile } from '../read-file.ts';
import { GamePanel } from '../results.tsx';
import styles from './report.module.css';
import type { Evidence } from './worker.ts';

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const NO_FILE = { name: '', text: '' };
const NOTHING_SEEN = { commitments: '', digest: '' };

/** A longer file would take the room of every other draft, so it lasts only as long as the page. */
const LONGEST_KEPT = 500_000;

export function AuditScreen(): ReactNode {
  const [kept, keep] = useDraft('bingo-night/audit/file', NO_FILE);
  const [unkept, setUnkept] = useState<typeof NO_FILE>();
  const [problem, setProblem] = useState<string>();
  const [typed, setTyped] = useDraft('bingo-night/audit/typed', NOTHING_SEEN);
  const [compared, setCompared] = useDraft('bingo-night/audit/compared', NOTHING_SEEN);
  const file = unkept ?? kept;
  const hasCompared = useRef(false);
  const evidence = useMemo(() => {
    const commitments = compared.commitments.split(/[\n,;]/).filter((line) => line.trim() !== '');
    const digest = compared.digest.trim() || undefined;
    return file.name !== '' && { text: file.text, commitments, digest };
  }, [file, compared]);

  function show(next: typeof NO_FILE): void {
    const fits = next.text.length <= LONGEST_KEPT;
    keep(fits ? next : NO_FILE);
    setUnkept(fits ? undefined : next);
  }

  async function open(chosen: File): Promise<void> {
    const text = await readNightFile(chosen);
    show(text.ok ? { name: chosen.name, text: text.value } : NO_FILE);
    setProblem(text.ok ? undefined : text.problem.message);
    // What was compared with a file on an earlier visit belongs to that night.
    const isAnother =
      !hasCompared.current && file.name !== '' && text.ok && text.value !== file.text;
    const seen =
      isAnother && JSON.stringify(typed) === JSON.stringify(compared) ? NOTHING_SEEN : typed;
    hasCompared.current = true;
    setTyped(seen);
    setCompared(seen);
  }

  function clear(): void {
    show(NO_FILE);
    setTyped(NOTHING_SEEN);
    setCompared(NOTHING_SEEN);
  }

  return (
    <WideLayout title="Audit a night" summary="Replay every ball and winner, here in your browser.">
      <div className={layout.columns}>
        <Panel title="The night's file">
          <Remark>The host downloads it from Winners once the night is closed.</Remark>
          <ButtonRow>
            <FileButton
              tone={evidence ? 'plain' : 'primary'}
              onFile={(chosen) => void open(chosen)}
            >
              Choose a file
            </FileButton>
            {evidence && (
              <DialogButton label="Start over" title="Clear this audit?" compact={false}>
                <p>The file, the digest and the commitments will be taken off this page.</p>
                <ConfirmButtons yes="Clear it" no="Keep it" onConfirm={clear} />
              </DialogButton>
            )}
          </ButtonRow>
          {evidence ? <p>{file.name}</p> : problem && <Notice>{problem}</Notice>}
        </Panel>
        <Panel title="What the hall saw">
          <Remark>
            A whole file can be forged. The digest from the night's close vouches for its winners,
            and the commitment from before each game for its draw. The first 16 characters of each
            will do.
          </Remark>
          <Form
            parse={() => ok(typed)}
            onSubmit={(seen) => {
              hasCompared.current = true;
              setCompared(seen);
            }}
          >
            <Field
              label="Digest (optional)"
              value={typed.digest}
              onChange={({ target }) => setTyped({ ...typed, digest: target.value })}
            />
            <TextBox
              label="Commitments, one a line (optional)"
              rows={3}
              value={typed.commitments}
              onChange={({ target }) => setTyped({ ...typed, commitments: target.value })}
            />
            {evidence && <Button type="submit">Compare</Button>}
          </Form>
        </Panel>
      </div>
      {evidence && <Report evidence={evidence} />}
    </WideLayout>
  );
}

function Report({ evidence }: { evidence: Evidence }): ReactNode {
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
