import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.projector') };

export { ProjectorScreen as default } from '../../../../bingo/night/projector/screen.tsx';
