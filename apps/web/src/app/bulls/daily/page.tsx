import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.daily') };

export { DailyScreen as default } from '../../../bulls-and-cows/daily/screen.tsx';
