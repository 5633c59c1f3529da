import { t } from '@parlour/messages';
import type { Metadata } from 'next';

export const metadata: Metadata = { title: t('web.page.audit') };

export { AuditScreen as default } from '../../../bingo/night/audit/screen.tsx';
