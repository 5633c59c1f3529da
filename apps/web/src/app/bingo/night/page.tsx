import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.night') };

export { NightScreen as default } from '../../../bingo/night/screen.tsx';
