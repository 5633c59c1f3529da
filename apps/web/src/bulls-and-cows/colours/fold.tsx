import { useColours } from '@parlour/client/internal/bulls-and-cows';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Fold } from '../../ui/panel.tsx';

const Box = lazy(async () => ({ default: (await import('./box.tsx')).Box }));

/** Where this device's colours are turned on or off, and chosen. Words have none. */
export function ColourFold({ rules }: { rules: Rules }): ReactNode {
  const [colours] = useColours(rules);
  const [isWanted, setWanted] = useState(false);
  if (rules.words) return null;
  return (
    <Fold
      title={t('web.colours.title')}
      value={colours ? t('web.colours.on') : t('web.colours.off')}
      onToggle={() => setWanted(true)}
    >
      <Suspense>{isWanted && <Box rules={rules} />}</Suspense>
    </Fold>
  );
}
