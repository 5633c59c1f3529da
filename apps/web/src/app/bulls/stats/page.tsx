import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { StatsScreen } from '../../../bulls-and-cows/stats/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Statistics' };

/** `/bulls/stats`: how the player's games have gone. */
export default function StatsPage(): ReactNode {
  return (
    <InBrowser>
      <StatsScreen />
    </InBrowser>
  );
}
