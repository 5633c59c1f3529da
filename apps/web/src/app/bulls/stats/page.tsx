import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Statistics' };

export { StatsScreen as default } from '../../../bulls-and-cows/stats/screen.tsx';
