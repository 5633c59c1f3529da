import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/shared.css';
import { Shell } from '../shell/shell.tsx';

export const metadata: Metadata = {
  title: { default: 'Parlour: Bulls and Cows and Bingo', template: '%s · Parlour' },
  description: 'Crack a secret number or daub a Bingo ticket. No account, nothing to install.',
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
    <html lang="en-GB">
      <body>
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
