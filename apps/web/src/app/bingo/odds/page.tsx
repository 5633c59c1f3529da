import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Bingo odds' };

export { OddsScreen as default } from '../../../bingo/odds/screen.tsx';
