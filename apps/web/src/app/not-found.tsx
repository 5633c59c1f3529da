import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Page not found' };

/** Shown for an address that names no page. */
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
