import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.odds') };

export { OddsScreen as default } from '../../../bingo/odds/screen.tsx';
