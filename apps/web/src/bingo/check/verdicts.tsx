import type { Result } from '@parlour/engine';
import { FORMATS, markCard, prizesOf, winnersHeading } from '@parlour/engine/internal/bingo';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Gallery } from '../gallery.tsx';
import { Paged } from '../paged.tsx';
import { Tally } from '../tally.tsx';
import styles from './check.module.css';
import type { CheckInput, Report } from './worker.ts';

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function Verdicts({ input }: { input: CheckInput }): ReactNode {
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
              <ul aria-label="Faults" className={styles.faults}>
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
