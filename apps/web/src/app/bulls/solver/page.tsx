import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SolverScreen } from '../../../bulls-and-cows/solver/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'The solver' };

/** `/bulls/solver`: every strategy, worked out live and side by side. */
export default function SolverPage(): ReactNode {
  return (
    <InBrowser>
      <SolverScreen />
    </InBrowser>
  );
}
