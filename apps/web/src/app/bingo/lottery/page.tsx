import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Bingo lottery' };

export { LotteryScreen as default } from '../../../bingo/lottery/screen.tsx';
