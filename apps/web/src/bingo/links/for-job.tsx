import { useRefusal } from '@parlour/client/internal/screens';
import { fail, type Result } from '@parlour/engine';
import {
  formatOf,
  formatSeries,
  printedSeries,
  type Serials,
} from '@parlour/engine/internal/bingo';
import { phrase, say, t } from '@parlour/messages';
import type { PrintJob } from '@parlour/print/job';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { HandOut } from './hand-out.tsx';

interface JobLinksProps {
  job: Result<PrintJob>;
  onHanded: (handed: Serials) => void;
}

/** Hands out the cards that a form describes, which belong to no night yet. */
export function JobLinks({ job, onHanded }: JobLinksProps): ReactNode {
  const [problem, report] = useRefusal(undefined);
  if (!job.ok) return <Remark>{say(job.problem)}</Remark>;
  const { series, serials } = job.value;
  const code = formatSeries(printedSeries(formatOf(job.value), series));
  const call = (): Promise<void> =>
    import('./open-night.ts')
      .then(({ openNight }) => openNight(job.value))
      .catch(() => fail('not-loaded', phrase('web.ui.part-missing')))
      .then(report);
  return (
    <>
      <HandOut game={job.value} series={series} usual={serials} onHanded={onHanded} />
      <ButtonRow>
        <Button icon="play" onClick={() => void call()}>
          {t('web.links.call')}
        </Button>
      </ButtonRow>
      {problem && <Notice>{problem}</Notice>}
      <Remark>{t('web.links.to-check', { series: code })}</Remark>
    </>
  );
}
