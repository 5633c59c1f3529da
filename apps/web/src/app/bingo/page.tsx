import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo' };

export { BingoScreen as default } from '../../bingo/screen.tsx';
