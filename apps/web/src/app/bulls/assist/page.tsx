import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AssistScreen } from '../../../bulls-and-cows/assist/screen.tsx';
import { InBrowser } from '../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Assistant' };

/** `/bulls/assist`: help with a game played elsewhere. */
export default function AssistPage(): ReactNode {
  return (
    <InBrowser>
      <AssistScreen />
    </InBrowser>
  );
}
