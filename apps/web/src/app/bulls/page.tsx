import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Bulls and Cows' };

export { BullsScreen as default } from '../../bulls-and-cows/screen.tsx';
