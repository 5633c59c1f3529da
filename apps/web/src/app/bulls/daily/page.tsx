import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Daily puzzle' };

export { DailyScreen as default } from '../../../bulls-and-cows/daily/screen.tsx';
