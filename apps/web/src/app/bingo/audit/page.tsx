import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AuditScreen } from '../../../bingo/night/audit/screen.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Audit a night' };

/** `/bingo/audit`: a night's file, replayed. */
export default function AuditPage(): ReactNode {
  return <AuditScreen />;
}
