import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.duel') };

export { DuelScreen as default } from '../../../bulls-and-cows/duel/screen.tsx';
