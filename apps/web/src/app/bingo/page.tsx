import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Bingo' };

export { BingoScreen as default } from '../../bingo/screen.tsx';
