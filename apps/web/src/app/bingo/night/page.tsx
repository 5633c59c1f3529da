import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NightScreen } from '../../../bingo/night/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo night' };

/** `/bingo/night`: planning and hosting an evening's games. */
export default function NightPage(): ReactNode {
  return (
    <InBrowser>
      <NightScreen />
    </InBrowser>
  );
}
