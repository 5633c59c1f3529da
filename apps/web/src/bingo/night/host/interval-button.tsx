import { useDraft } from '@parlour/client/internal/screens';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import type { Hosting } from './use-hosting.ts';

/** Whether the interval's dialog is open. */
export function useIntervalDialog({ place }: Hosting): [boolean, (isOpen: boolean) => void] {
  return useDraft(`${place}/setting-interval`, false);
}

export function IntervalButton({
  night,
  tone,
}: {
  night: Hosting;
  tone: 'plain' | 'quiet';
}): ReactNode {
  const [, setOpen] = useIntervalDialog(night);

  function open(): void {
    night.desk.pause();
    setOpen(true);
  }

  return (
    !night.view.interval && (
      <Button tone={tone} icon="pause" aria-haspopup="dialog" onClick={open}>
        {t('web.interval.title')}
      </Button>
    )
  );
}
