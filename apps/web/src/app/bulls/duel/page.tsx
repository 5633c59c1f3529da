import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Duel' };

export { DuelScreen as default } from '../../../bulls-and-cows/duel/screen.tsx';
