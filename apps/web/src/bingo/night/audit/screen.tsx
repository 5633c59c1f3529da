import { useDraft } from '@parlour/client/internal/screens';
import { ok, type Result } from '@parlour/engine';
import { formatOf, printedSeries } from '@parlour/engine/internal/bingo';
import { headlineOf, VERDICTS, type Audit, type AuditedGame } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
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
import { Takings } from './takings.tsx';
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
    setProblem(text.ok ? undefined : say(text.problem));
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
    <WideLayout title={t('web.audit.title')} summary={t('web.audit.summary')}>
      <div className={layout.columns}>
        <Panel title={t('web.audit.file')}>
          <Remark>{t('web.audit.file-advice')}</Remark>
          <ButtonRow>
            <FileButton
              tone={evidence ? 'plain' : 'primary'}
              onFile={(chosen) => void open(chosen)}
            >
              {t('web.audit.choose')}
            </FileButton>
            {evidence && (
              <DialogButton
                label={t('web.audit.start-over')}
                title={t('web.audit.clear-question')}
                compact={false}
              >
                <p>{t('web.audit.clear-warning')}</p>
                <ConfirmButtons
                  yes={t('web.audit.clear')}
                  no={t('web.audit.keep')}
                  onConfirm={clear}
                />
              </DialogButton>
            )}
          </ButtonRow>
          {evidence ? <p>{file.name}</p> : problem && <Notice>{problem}</Notice>}
        </Panel>
        <Panel title={t('web.audit.seen')}>
          <Remark>{t('web.audit.seen-advice')}</Remark>
          <Form
            parse={() => ok(typed)}
            onSubmit={(seen) => {
              hasCompared.current = true;
              setCompared(seen);
            }}
          >
            <Field
              label={t('web.audit.digest')}
              value={typed.digest}
              onChange={({ target }) => setTyped({ ...typed, digest: target.value })}
            />
            <TextBox
              label={t('web.audit.commitments')}
              rows={3}
              value={typed.commitments}
              onChange={({ target }) => setTyped({ ...typed, commitments: target.value })}
            />
            {evidence && <Button type="submit">{t('web.audit.compare')}</Button>}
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
  if (status === 'failed') return <Notice>{t('web.audit.failed', { error: error ?? '' })}</Notice>;
  if (found && !found.ok) return <Notice>{say(found.problem)}</Notice>;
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
        <h2>{audit ? say(headlineOf(audit)) : t('web.audit.replaying')}</h2>
        {audit?.title && (
          <p>
            {rich('web.audit.night', {
              title: audit.title,
              series: seriesOf(audit),
              b: (text) => <strong>{text}</strong>,
            })}
          </p>
        )}
        {audit &&
          [audit.message, ...audit.faults].map((line, index) => <p key={index}>{say(line)}</p>)}
      </div>
      {audit && <Takings audit={audit} />}
      <div className={layout.columns}>
        {audit?.games.map((game) => (
          <Game key={game.game} game={game} isSealed={audit.sealed} />
        ))}
      </div>
    </>
  );
}

/** The code as the night's cards show it, where they all show the same. */
function seriesOf({ series = '', games }: Audit): string {
  const [first = series, ...others] = games.map((game) => printedSeries(formatOf(game), series));
  return others.every((code) => code === first) ? first : series;
}

function Game({ game, isSealed }: { game: AuditedGame; isSealed: boolean }): ReactNode {
  return (
    <GamePanel game={game}>
      <p>
        <strong className={styles.verdict} data-verdict={game.verdict} data-sealed={isSealed}>
          {say(VERDICTS[game.verdict])}
        </strong>{' '}
        {game.witnessed && t('web.audit.witnessed')}
      </p>
      {game.faults.map((fault, index) => (
        <Notice key={index}>{say(fault)}</Notice>
      ))}
      {game.notes.map((note, index) => (
        <Remark key={index}>{say(note)}</Remark>
      ))}
    </GamePanel>
  );
}
