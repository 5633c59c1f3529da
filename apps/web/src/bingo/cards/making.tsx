import type { Result } from '@parlour/engine';
import { countSerials } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { countCards, isBooks, picturesOf } from '@parlour/print/job';
import {
  lazy,
  Suspense,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type PropsWithChildren,
  type ReactNode,
} from 'react';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Progress } from '../../ui/progress.tsx';
import styles from './cards.module.css';
import type { Order } from './worker.ts';

const WithPictures = lazy(async () => ({
  default: (await import('./decks/with-pictures.tsx')).WithPictures,
}));

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

interface MakingProps {
  order: Order;
  onMade: () => void;
}

/** It comes into view, with what follows it, since the pinned button can be far from it. */
export function Making({ order, onMade, children }: MakingProps & PropsWithChildren): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [made, setMade] = useState<Order>();
  useEffect(() => void box.current!.scrollIntoView({ block: 'nearest' }), [order, made]);

  function finish(): void {
    onMade();
    setMade(order);
  }

  return (
    <div ref={box} className="stack">
      {order.kind === 'csv' || picturesOf(order.job).length === 0 ? (
        <Running order={order} onMade={finish} />
      ) : (
        <Suspense>
          <WithPictures order={order}>
            {(ready) => <Running order={ready} onMade={finish} />}
          </WithPictures>
        </Suspense>
      )}
      {children}
    </div>
  );
}

function Running({ order, onMade }: MakingProps): ReactNode {
  const [{ status, progress = 0, outcomes }, cancel] = useJob<Order, number, Result<File>>(
    spawn,
    order,
  );
  const [made] = outcomes;
  const isForBrowser = made?.ok && made.value.type === 'text/html';
  const count = countSerials(order.job.serials);
  const kind = isBooks(order.job) ? 'book' : 'card';
  const total = countCards(order.job);

  const deliver = useEffectEvent((file: File) => {
    download(file);
    onMade();
  });
  useEffect(() => {
    if (made?.ok && !isForBrowser) deliver(made.value);
  }, [made, isForBrowser]);

  if (made && !made.ok) return <Notice>{say(made.problem)}</Notice>;
  if (status === 'failed') return <Notice>{t('web.cards.failed')}</Notice>;
  const isRunning = !made && status === 'running';
  return (
    <div className={isForBrowser ? 'stack tight' : styles.making}>
      <p role="status">
        {isRunning && t('web.cards.making', { kind, count })}
        {made &&
          (isForBrowser
            ? t('web.cards.for-browser')
            : t('web.cards.downloaded', { file: made.value.name, kind, count }))}
        {!made && status === 'cancelled' && t('web.cards.cancelled')}
      </p>
      {isForBrowser && (
        <Button
          tone="primary"
          autoFocus
          onClick={() => {
            openToPrint(made.value);
            onMade();
          }}
        >
          {t('web.cards.print', { kind, count })}
        </Button>
      )}
      {isRunning && (
        <>
          <span>{t('web.cards.done', { count: Math.floor((progress * count) / total) })}</span>
          <Progress label={t('web.cards.progress')} done={progress} total={total} />
          <Button onClick={cancel}>{t('web.cards.cancel')}</Button>
        </>
      )}
    </div>
  );
}

/**
 * In a tab of its own, since phones print the whole page in place of a frame. The address is never
 * revoked, so that the tab can be reloaded.
 */
function openToPrint(page: File): void {
  open(`${URL.createObjectURL(page)}#print`, '_blank', 'noopener');
}
