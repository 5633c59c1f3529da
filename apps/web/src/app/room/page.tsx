import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Join a room' };

export { CodeScreen as default } from '../../rooms/code-screen.tsx';
