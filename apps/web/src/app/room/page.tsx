import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.join') };

export { CodeScreen as default } from '../../rooms/code-screen.tsx';
