'use client';

import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return (
    <DeadEnd
      tiles="OOPS"
      title="Something went wrong"
      cause={error.message}
      advice="Your saved games are untouched. Reload to carry on."
    >
      <Button tone="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </DeadEnd>
  );
}
