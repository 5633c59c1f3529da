import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Audit a night' };

export { AuditScreen as default } from '../../../bingo/night/audit/screen.tsx';
