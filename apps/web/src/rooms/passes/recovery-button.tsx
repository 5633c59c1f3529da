import { t } from '@parlour/messages';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import type { RecoveryProps } from './recovery.tsx';

const Recovery = lazy(async () => ({ default: (await import('./recovery.tsx')).Recovery }));

interface RecoveryButtonProps extends Omit<RecoveryProps, 'onClose'> {
  startsOpen?: boolean;
}

/** The way in for a host whose own device has failed. */
export function RecoveryButton({ startsOpen, ...props }: RecoveryButtonProps): ReactNode {
  const [isOpen = startsOpen, setOpen] = useState<boolean>();
  return (
    <>
      <Button tone="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('web.pass.recovery.open')}
      </Button>
      <Suspense>{isOpen && <Recovery {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
