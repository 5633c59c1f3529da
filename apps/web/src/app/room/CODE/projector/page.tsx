import { t } from '@parlour/messages';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RoomProjector } from '../../../../rooms/bingo/projector.tsx';
import { WithCode } from '../with-code.tsx';

export const metadata: Metadata = { title: t('web.page.projector'), robots: { index: false } };

export default function ProjectorPage(): ReactNode {
  return <WithCode screen={RoomProjector} />;
}
