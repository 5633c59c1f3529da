'use client';

import {
  FORMATS,
  markCard,
  MAX_SERIES,
  prizesOf,
  winnersHeading,
} from '@parlour/engine/internal/bingo';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import type { Result } from '@parlour/engine';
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

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function CheckScreen(): ReactNode {
  const [sheet, setSheet] = useSheet();
  // Check starts afresh even if nothing has changed, since the last try may have failed.
  const [edits, setEdits] = useState(0);
  const about = (
    <DialogButton label="About" icon="help" title="What can be read">
      <p>
        Give one ticket or up to {formatNumber(MAX_SERIES)}, one below the other, with a row on each
        line. Spaces, commas, semicolons or tabs may separate the numbers, so a copy from a
        spreadsheet works as it is.
      </p>
      <p>
        Titles, a B-I-N-G-O heading and empty lines are passed over. Write FREE for a free centre,
        and a dot or an empty cell for a blank. A typo is named with its line, and never skipped.
      </p>
      <p>
        A ticket keeps the number and the name that you give it, in columns or in a line above it
        such as “Ticket 17: Mari”.
      </p>
      <p>
        Whatever <code>parlour bingo tickets</code> writes as text, CSV or JSON can be read too.
      </p>
    </DialogButton>
  );
  return (
    <WideLayout
      title="Check tickets"
      summary="Your own tickets, marked against any draw."
      tools={about}
    >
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
            <h2>Did it win?</h2>
            <p>
              Type, paste or upload tickets, add the balls, and press Check. Each ticket comes back
              marked, with the call it won on or what it still needs.
            </p>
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
        {report?.ok ? <h2>{summarise(report.value)}</h2> : status === 'running' && 'Checking…'}
      </div>
      {status === 'failed' && (
        <Notice>The check could not start. Check your connection, then press Check.</Notice>
      )}
      {report?.ok === false && <Notice>{report.problem.message}</Notice>}
      {report?.ok && <Tickets report={report.value} />}
    </div>
  );
}

function Tickets({ report }: { report: Report }): ReactNode {
  const { drawn, tickets, faults, winners, remarks } = report;
  const format = FORMATS[report.format];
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
        Read as {format.title}.{' '}
        {drawn ? `${counted(drawn.length, 'ball')} drawn.` : 'Add the drawn balls to see who won.'}
      </Remark>
      {remarks.map((remark) => (
        <Remark key={remark}>{remark}</Remark>
      ))}
      {faults.length > 0 && (
        <Panel title="To mend">
          <Paged items={faults} noun="faults">
            {(shown) => (
              <ul aria-label="Faults" className={`stack tight ${styles.faults}`}>
                {shown.map(({ name, message }, index) => (
                  <li key={index}>
                    <strong>{name}.</strong> {message}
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
              ? `${winnersHeading(prize.title, listed.length)}${listed.length > 1 ? ', the earliest first' : ''}. Press it again for every ticket.`
              : 'Press a prize to see only its winners.'}
          </Remark>
        </>
      )}
      <Paged key={picked} items={listed} noun="tickets">
        {(shown) => (
          <Gallery
            format={format}
            label="Checked tickets"
            tickets={shown.map(({ name, rows }) => ({
              name,
              card: markCard(format, rows, drawn ?? [], judged),
            }))}
          />
        )}
      </Paged>
    </>
  );
}

function summarise({ tickets, faults }: Report): string {
  const valid = counted(tickets.length, 'valid ticket');
  return faults.length === 0 ? valid : `${valid}, ${formatNumber(faults.length)} with a fault`;
}
