import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { BingoScreen } from '../../bingo/screen.tsx';
import { InBrowser } from '../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo' };

/** `/bingo`: one ticket under one draw. */
export default function BingoPage(): ReactNode {
  return (
    <InBrowser>
      <BingoScreen />
    </InBrowser>
  );
}
