import type { MetadataRoute } from 'next';
import { SECTIONS } from '../shell/pages.ts';

/** What a browser needs to install Parlour as an app. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'Parlour',
    description: 'Bulls and Cows and Bingo.',
    start_url: '/',
    display: 'standalone',
    background_color: '#f5eddc',
    theme_color: '#143d2e',
    icons: [
      { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: SECTIONS.map(({ title, pages }) => ({ name: title, url: pages[0].href })),
  };
}
