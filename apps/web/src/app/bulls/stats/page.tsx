import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.stats') };

export { StatsScreen as default } from '../../../bulls-and-cows/stats/screen.tsx';
