import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LotteryScreen } from '../../../bingo/lottery/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo lottery' };

/** `/bingo/lottery`: many tickets under one draw. */
export default function LotteryPage(): ReactNode {
  return (
    <InBrowser>
      <LotteryScreen />
    </InBrowser>
  );
}
