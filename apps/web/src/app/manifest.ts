import { currentLanguage, t } from '@parlour/messages';
import { localeOf } from '@parlour/messages/languages';
import type { MetadataRoute } from 'next';
import { NAME, SECTIONS } from '../shell/pages.ts';
import { BASE, pathOf } from '../shell/site.ts';

export const dynamic = 'force-static';

/** Its addresses name no language, so there is one app, which opens in the language last chosen. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: NAME,
    description: t('web.page.app-description'),
    lang: localeOf(currentLanguage()),
    start_url: pathOf('/'),
    display: 'standalone',
    background_color: '#f5eddc',
    theme_color: '#143d2e',
    icons: [
      { src: `${BASE}/icons/192.png`, sizes: '192x192', type: 'image/png' },
      { src: `${BASE}/icons/512.png`, sizes: '512x512', type: 'image/png' },
      {
        src: `${BASE}/icons/maskable.png`,
        sizes: '512x512',
        type: 'image/png',
        purpose: 'maskable',
      },
    ],
    shortcuts: SECTIONS.map(({ title, pages }) => ({ name: title, url: pathOf(pages[0].href) })),
  };
}
