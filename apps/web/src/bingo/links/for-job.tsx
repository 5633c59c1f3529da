import type { Result } from '@parlour/engine';
import {
  formatOf,
  formatSeries,
  printedSeries,
  type Serials,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import type { PrintJob } from '@parlour/print/job';
import type { ReactNode } from 'react';
import { Remark } from '../../ui/panel.tsx';
import { HandOut } from './hand-out.tsx';

interface JobLinksProps {
  job: Result<PrintJob>;
  onHanded: (handed: Serials) => void;
}

/** Hands out the cards that a form describes, which belong to no night yet. */
export function JobLinks({ job, onHanded }: JobLinksProps): ReactNode {
  if (!job.ok) return <Remark>{say(job.problem)}</Remark>;
  const { series, serials } = job.value;
  const code = formatSeries(printedSeries(formatOf(job.value), series));
  return (
    <>
      <HandOut game={job.value} series={series} usual={serials} onHanded={onHanded} />
      <Remark>{t('web.links.to-check', { series: code })}</Remark>
    </>
  );
}
