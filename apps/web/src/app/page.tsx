import type { ReactNode } from 'react';
import { BullsScreen } from '../bulls-and-cows/screen.tsx';
import { InBrowser } from '../play/in-browser.tsx';

/** `/`: a game that is ready to play. */
export default function HomePage(): ReactNode {
  return (
    <InBrowser>
      <BullsScreen />
    </InBrowser>
  );
}
