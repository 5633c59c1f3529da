import { useColours } from '@parlour/client/internal/bulls-and-cows';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Fold } from '../../ui/panel.tsx';

const Box = lazy(async () => ({ default: (await import('./box.tsx')).Box }));

/** Where a game in colours takes those of a real box. */
export function ColourFold({ rules }: { rules: Rules }): ReactNode {
  const [colours] = useColours(rules);
  const [isWanted, setWanted] = useState(false);
  if (!colours) return null;
  return (
    <Fold title={t('screen.colours.box')} onToggle={() => setWanted(true)}>
      <Suspense>{isWanted && <Box rules={rules} />}</Suspense>
    </Fold>
  );
}
