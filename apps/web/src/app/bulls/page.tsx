import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.bulls') };

export { BullsScreen as default } from '../../bulls-and-cows/screen.tsx';
