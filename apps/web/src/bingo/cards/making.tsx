import type { Result } from '@parlour/engine';
import { countSerials } from '@parlour/engine/internal/bingo';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import type { PrintJob } from '@parlour/print/job';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Progress } from '../../ui/progress.tsx';
import styles from './cards.module.css';
import type { Order } from './worker.ts';

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

interface MakingProps {
  order: Order;
  onMade?: (job: PrintJob) => void;
}

export function Making({ order, onMade }: MakingProps): ReactNode {
  const [{ status, progress = 0, outcomes }, cancel] = useJob<Order, number, Result<File>>(
    spawn,
    order,
  );
  const [made] = outcomes;
  const total = countSerials(order.job.serials);

  const deliver = useEffectEvent((file: File) => {
    download(file);
    onMade?.(order.job);
  });
  useEffect(() => {
    if (made?.ok) deliver(made.value);
  }, [made]);

  if (made && !made.ok) return <Notice>{made.problem.message}</Notice>;
  if (status === 'failed') {
    return <Notice>The cards could not be made. Check your connection, then try again.</Notice>;
  }
  const isRunning = !made && status === 'running';
  return (
    <div className={styles.making}>
      <p role="status">
        {isRunning && `Making ${counted(total, 'card')}…`}
        {made && `Downloaded ${made.value.name}, with ${counted(total, 'card')}.`}
        {!made && status === 'cancelled' && 'Cancelled. Nothing was downloaded.'}
      </p>
      {isRunning && (
        <>
          <span>{formatNumber(progress)} done</span>
          <Progress label="Cards made" done={progress} total={total} />
          <Button onClick={cancel}>Cancel</Button>
        </>
      )}
    </div>
  );
}
