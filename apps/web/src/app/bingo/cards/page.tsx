import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.cards') };

export { CardsScreen as default } from '../../../bingo/cards/screen.tsx';
