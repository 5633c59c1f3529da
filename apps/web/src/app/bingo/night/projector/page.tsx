import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Projector' };

export { ProjectorScreen as default } from '../../../../bingo/night/projector/screen.tsx';
