import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';

export function Missing(): ReactNode {
  return (
    <DeadEnd
      tiles="???"
      title="This night cannot be opened here"
      advice="A night stays in the browser that it began in. To move it, download its file there and open that here."
    >
      <ButtonLink href="/bingo/night" tone="primary">
        All nights
      </ButtonLink>
    </DeadEnd>
  );
}
