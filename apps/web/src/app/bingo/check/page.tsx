import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CheckScreen } from '../../../bingo/check/screen.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Check tickets' };

/** `/bingo/check`: a user's own tickets against a draw. */
export default function CheckPage(): ReactNode {
  return <CheckScreen />;
}
