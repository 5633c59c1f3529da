import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.assist') };

export { AssistScreen as default } from '../../../bulls-and-cows/assist/screen.tsx';
