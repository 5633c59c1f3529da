import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Bingo night' };

export { NightScreen as default } from '../../../bingo/night/screen.tsx';
