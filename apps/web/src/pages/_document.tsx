import { currentLanguage, t } from '@parlour/messages';
import { localeOf } from '@parlour/messages/languages';
import { Head, Html, Main, NextScript } from 'next/document';
import type { ReactNode } from 'react';
import { BASE } from '../shell/site.ts';

/** What every page has round it. Only the build runs this, so it adds nothing to a page's script. */
export default function Document(): ReactNode {
  return (
    <Html lang={localeOf(currentLanguage())}>
      <Head>
        <meta name="description" content={t('web.page.description')} />
        {/* The page's background colours, from tokens.css. */}
        <meta name="theme-color" media="(prefers-color-scheme: light)" content="#f5eddc" />
        <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#0d2b21" />
        <link rel="icon" href={`${BASE}/icon.svg`} />
        <link rel="apple-touch-icon" href={`${BASE}/apple-icon.png`} />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
