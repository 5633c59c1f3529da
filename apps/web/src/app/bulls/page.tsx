import type { Metadata } from 'next';

/** The page's title. */
export const metadata: Metadata = { title: 'Bulls and Cows' };

export { default } from '../page.tsx';
