import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Assistant' };

export { AssistScreen as default } from '../../../bulls-and-cows/assist/screen.tsx';
