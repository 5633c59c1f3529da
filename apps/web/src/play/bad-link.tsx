import type { Problem } from '@parlour/engine';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

export function BadLink({ problem }: { problem: Problem }): ReactNode {
  return (
    <DeadEnd
      tiles="???"
      title="This link does not make a game"
      cause={problem.message}
      advice="Mend the address, or ask for the link again. Your saved games are untouched."
    >
      <ButtonLink href={usePathname()} tone="primary">
        Play without it
      </ButtonLink>
    </DeadEnd>
  );
}
