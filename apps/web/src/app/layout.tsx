import { currentLanguage, t } from '@parlour/messages';
import { localeOf } from '@parlour/messages/languages';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/shared.css';
import { Shell } from '../shell/shell.tsx';
import { BASE } from '../shell/site.ts';

export const metadata: Metadata = {
  title: { default: t('web.page.home'), template: '%s · Parlour' },
  description: t('web.page.description'),
  icons: { icon: `${BASE}/icon.svg`, apple: `${BASE}/apple-icon.png` },
};

/** The page's background colours, from tokens.css. */
export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f5eddc' },
    { media: '(prefers-color-scheme: dark)', color: '#0d2b21' },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang={localeOf(currentLanguage())}>
      <body>
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
