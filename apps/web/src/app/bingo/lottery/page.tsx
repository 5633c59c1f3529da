import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Bingo lottery' };

export { LotteryScreen as default } from '../../../bingo/lottery/screen.tsx';
