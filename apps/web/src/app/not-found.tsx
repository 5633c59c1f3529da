import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFound(): ReactNode {
  return (
    <DeadEnd
      tiles="404"
      title="That page is not in the box"
      advice="Check the address, or pick a game."
    >
      <ButtonLink href="/bulls" tone="primary">
        Play Bulls and Cows
      </ButtonLink>
      <ButtonLink href="/bingo">Play Bingo</ButtonLink>
    </DeadEnd>
  );
}
