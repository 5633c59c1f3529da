import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo night' };

export { NightScreen as default } from '../../../bingo/night/screen.tsx';
