import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Bingo cards' };

export { CardsScreen as default } from '../../../bingo/cards/screen.tsx';
