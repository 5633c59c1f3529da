import { t } from '@parlour/messages';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RoomScreen } from '../../../rooms/screen.tsx';
import { WithCode } from './with-code.tsx';

/** A room is for those who were given its code, not for search engines. */
export const metadata: Metadata = { title: t('web.page.room'), robots: { index: false } };

export default function RoomPage(): ReactNode {
  return <WithCode screen={RoomScreen} />;
}
