import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.bingo') };

export { BingoScreen as default } from '../../bingo/screen.tsx';
