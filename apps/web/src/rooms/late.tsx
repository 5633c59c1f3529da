import { LATE_MS } from '@parlour/client/internal/rooms';
import { t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Loading } from '../ui/loading.tsx';
import { Band } from './band.tsx';

export const WAITING = t('screen.room.waiting');

/** Shows its children once it has been on screen for longer than a server should take. */
export function Late({ children }: { children: ReactNode }): ReactNode {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), LATE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isLate && children;
}

export function LoadingRoom(): ReactNode {
  return (
    <>
      <Late>
        <Band text={WAITING} />
      </Late>
      <Loading />
    </>
  );
}
