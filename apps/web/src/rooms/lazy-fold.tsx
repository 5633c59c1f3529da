import { Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import { Fold } from '../ui/panel.tsx';

/** A fold whose contents are not loaded until it is first opened. */
export function LazyFold({ children, ...fold }: ComponentProps<typeof Fold>): ReactNode {
  const [isWanted, setWanted] = useState(false);
  return (
    <Fold {...fold} onToggle={() => setWanted(true)}>
      <Suspense>{isWanted && children}</Suspense>
    </Fold>
  );
}
