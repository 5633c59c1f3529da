import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OddsScreen } from '../../../bingo/odds/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo odds' };

/** `/bingo/odds`: how long a game takes, and how often it ties. */
export default function OddsPage(): ReactNode {
  return (
    <InBrowser>
      <OddsScreen />
    </InBrowser>
  );
}
