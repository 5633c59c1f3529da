import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo cards' };

export { CardsScreen as default } from '../../../bingo/cards/screen.tsx';
