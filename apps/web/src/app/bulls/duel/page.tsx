import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Duel' };

export { DuelScreen as default } from '../../../bulls-and-cows/duel/screen.tsx';
