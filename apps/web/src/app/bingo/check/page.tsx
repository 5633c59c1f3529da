import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.check') };

export { CheckScreen as default } from '../../../bingo/check/screen.tsx';
