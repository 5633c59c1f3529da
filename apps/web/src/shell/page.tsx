import { t } from '@parlour/messages';
import Head from 'next/head';
import type { ComponentType } from 'react';
import { NAME } from './pages.ts';

/** What a file in `src/pages` exports: a screen under its title. The home page needs none. */
export function pageOf(
  Screen: ComponentType,
  title?: string,
  { isIndexed = true } = {},
): ComponentType {
  return function Page() {
    return (
      <>
        <Head>
          <title>{title ? `${title} · ${NAME}` : t('web.page.home')}</title>
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          {!isIndexed && <meta name="robots" content="noindex" />}
        </Head>
        <Screen />
      </>
    );
  };
}
