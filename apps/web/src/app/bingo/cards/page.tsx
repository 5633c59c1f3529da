import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CardsScreen } from '../../../bingo/cards/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo cards' };

/** `/bingo/cards`: cards to print. */
export default function CardsPage(): ReactNode {
  return (
    <InBrowser>
      <CardsScreen />
    </InBrowser>
  );
}
