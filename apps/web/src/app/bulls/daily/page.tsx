import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DailyScreen } from '../../../bulls-and-cows/daily/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Daily puzzle' };

/** `/bulls/daily`: one secret a day. */
export default function DailyPage(): ReactNode {
  return (
    <InBrowser>
      <DailyScreen />
    </InBrowser>
  );
}
