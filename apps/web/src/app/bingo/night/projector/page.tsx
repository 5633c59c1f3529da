import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Projector' };

export { ProjectorScreen as default } from '../../../../bingo/night/projector/screen.tsx';
