import { readFileSync } from 'node:fs';
import { localeOf, type Language } from '@parlour/messages/languages';
import type { MetadataRoute } from 'next';
import { NAME } from '../src/shell/pages.ts';
import { addressIn, type Site } from './next-build.ts';

/** Its addresses name no language, so there is one app, which opens in the language last chosen. */
export function manifestOf(site: Site, language: Language): MetadataRoute.Manifest {
  const catalogue = new URL(import.meta.resolve(`@parlour/messages/catalogues/${language}.json`));
  const words = JSON.parse(readFileSync(catalogue, 'utf8')) as Record<string, string>;
  const t = (id: string): string => words[id]!;
  const icons = `${site.base}/icons`;
  return {
    name: NAME,
    description: t('web.page.app-description'),
    lang: localeOf(language),
    start_url: addressIn(site, 'en', '/'),
    display: 'standalone',
    background_color: '#f5eddc',
    theme_color: '#143d2e',
    icons: [
      { src: `${icons}/192.png`, sizes: '192x192', type: 'image/png' },
      { src: `${icons}/512.png`, sizes: '512x512', type: 'image/png' },
      { src: `${icons}/maskable.png`, sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: [
      { name: t('web.shell.tab.bulls'), url: addressIn(site, 'en', '/bulls') },
      { name: t('web.shell.tab.bingo'), url: addressIn(site, 'en', '/bingo') },
      { name: t('web.shell.tab.join'), url: addressIn(site, 'en', '/room') },
    ],
  };
}
