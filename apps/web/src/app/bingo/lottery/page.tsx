import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.lottery') };

export { LotteryScreen as default } from '../../../bingo/lottery/screen.tsx';
