import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Audit a night' };

export { AuditScreen as default } from '../../../bingo/night/audit/screen.tsx';
