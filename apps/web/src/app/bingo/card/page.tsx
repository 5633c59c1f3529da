import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.card'), robots: { index: false } };

export { CardScreen as default } from '../../../bingo/card/screen.tsx';
