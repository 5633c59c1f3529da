import {
  formatOf,
  FORMATS,
  markCard,
  MAX_SERIES,
  prizesOf,
  winnersHeading,
} from '@parlour/engine/internal/bingo';
import type { Result } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Gallery } from '../gallery.tsx';
import { Paged } from '../paged.tsx';
import { PatternPicture } from '../patterns/picture.tsx';
import { Tally } from '../tally.tsx';
import styles from './check.module.css';
import { Entry } from './entry.tsx';
import { useSheet, type Sheet } from './use-sheet.ts';
import type { CheckInput, Report } from './worker.ts';

const COMMAND = 'parlour bingo tickets';

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function CheckScreen(): ReactNode {
  const [sheet, setSheet] = useSheet();
  // Check starts afresh even if nothing has changed, since the last try may have failed.
  const [edits, setEdits] = useState(0);
  const about = (
    <DialogButton label={t('web.check.about')} icon="help" title={t('web.check.about.title')}>
      <p>{t('web.check.about.layout', { most: MAX_SERIES })}</p>
      <p>{t('web.check.about.cells')}</p>
      <p>{t('web.check.about.labels')}</p>
      <p>
        {rich('web.check.about.command', { command: COMMAND, code: (text) => <code>{text}</code> })}
      </p>
    </DialogButton>
  );
  return (
    <WideLayout title={t('web.check.title')} summary={t('web.check.summary')} tools={about}>
      <div className={styles.check}>
        <Panel>
          <Entry
            sheet={sheet}
            onChange={(next) => {
              setSheet(next);
              setEdits(edits + 1);
            }}
          />
        </Panel>
        {sheet.isChecked ? (
          <Verdicts key={edits} sheet={sheet} />
        ) : (
          <div className={styles.empty}>
            <PatternPicture
              format={FORMATS.lotto75}
              mask={FORMATS.lotto75.prizes[1]!.pattern.alternatives[0]!}
            />
            <h2>{t('web.check.empty.title')}</h2>
            <p>{t('web.check.empty.text')}</p>
          </div>
        )}
      </div>
    </WideLayout>
  );
}

function Verdicts({ sheet }: { sheet: Sheet }): ReactNode {
  const { file, typed, drawn, format, pattern } = sheet;
  const input = useMemo(
    () => ({ source: file ?? typed, drawn: drawn.trim() || undefined, format, pattern }),
    [file, typed, drawn, format, pattern],
  );
  const [{ status, outcomes }] = useJob<CheckInput, never, Result<Report>>(spawn, input);
  const [report] = outcomes;
  const top = useRef<HTMLDivElement>(null);
  // On a phone the verdicts lie below the form.
  useEffect(() => {
    const { current } = top;
    if (current && current.getBoundingClientRect().top > innerHeight / 2) current.scrollIntoView();
  }, [report]);
  return (
    <div ref={top} className={styles.verdicts}>
      <div role="status">
        {report?.ok ? (
          <h2>{summarise(report.value)}</h2>
        ) : (
          status === 'running' && t('web.check.checking')
        )}
      </div>
      {status === 'failed' && <Notice>{t('web.check.failed')}</Notice>}
      {report?.ok === false && <Notice>{say(report.problem)}</Notice>}
      {report?.ok && <Tickets report={report.value} />}
    </div>
  );
}

function Tickets({ report }: { report: Report }): ReactNode {
  const { drawn, tickets, faults, winners, notes } = report;
  const format = formatOf(report);
  const prizes = Object.keys(winners).flatMap((pattern) =>
    prizesOf({ format: format.id, pattern }),
  );
  const [picked, setPicked] = useState<string>();
  const prize = prizes.find(({ pattern }) => pattern.id === picked);
  const listed = picked === undefined ? tickets : winners[picked]!.map((place) => tickets[place]!);
  const judged = drawn ? (prize ? [prize] : prizes) : [];
  return (
    <>
      <Remark>
        {drawn
          ? t('web.check.read-with-draw', { format: format.name, balls: drawn.length })
          : t('web.check.read-without-draw', { format: format.name })}
      </Remark>
      {notes.map((note, index) => (
        <Remark key={index}>{say(note)}</Remark>
      ))}
      {faults.length > 0 && (
        <Panel title={t('web.check.to-mend')}>
          <Paged items={faults} noun="faults">
            {(shown) => (
              <ul aria-label={t('web.check.faults')} className={`stack tight ${styles.faults}`}>
                {shown.map(({ called, problem }, index) => (
                  <li key={index}>
                    <strong>{say(called)}.</strong> {say(problem)}
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </Panel>
      )}
      {drawn && tickets.length > 1 && (
        <>
          <Tally
            format={format}
            prizes={prizes}
            winners={Object.fromEntries(Object.entries(winners).map(([id, w]) => [id, w.length]))}
            picked={picked}
            onPick={(id) => setPicked(id === picked ? undefined : id)}
          />
          <Remark>
            {prize
              ? t('web.check.only-winners', {
                  heading: winnersHeading(prize, listed.length),
                  count: listed.length,
                })
              : t('web.check.pick-prize')}
          </Remark>
        </>
      )}
      <Paged key={picked} items={listed} noun="tickets">
        {(shown) => (
          <Gallery
            format={format}
            label={t('web.check.gallery')}
            tickets={shown.map(({ called, rows }) => ({
              name: say(called),
              card: markCard(format, rows, drawn ?? [], judged),
            }))}
          />
        )}
      </Paged>
    </>
  );
}

function summarise({ tickets, faults }: Report): string {
  return t('web.check.outcome', { valid: tickets.length, faults: faults.length });
}
