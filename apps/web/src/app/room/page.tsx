import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CodeScreen } from '../../rooms/code-screen.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Join a room' };

/** `/room`: typing a join code. */
export default function JoinPage(): ReactNode {
  return <CodeScreen />;
}
