import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import type { Hosting } from './use-hosting.ts';

/** For a dialog, which covers the band that says so. */
export function Waiting({ night }: { night: Hosting }): ReactNode {
  const isWaiting = night.notices.some(({ code }) => code === 'waiting');
  return isWaiting && <Notice>{t('web.night.waiting')}</Notice>;
}
