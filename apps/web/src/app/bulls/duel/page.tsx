import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DuelScreen } from '../../../bulls-and-cows/duel/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Duel' };

/** `/bulls/duel`: the two-player game. */
export default function DuelPage(): ReactNode {
  return (
    <InBrowser>
      <DuelScreen />
    </InBrowser>
  );
}
