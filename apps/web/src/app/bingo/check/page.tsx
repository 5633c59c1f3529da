import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Check tickets' };

export { CheckScreen as default } from '../../../bingo/check/screen.tsx';
