import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Statistics' };

export { StatsScreen as default } from '../../../bulls-and-cows/stats/screen.tsx';
