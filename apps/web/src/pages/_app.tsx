import type { AppProps } from 'next/app';
import type { ReactNode } from 'react';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/shared.css';
import { Shell } from '../shell/shell.tsx';

export default function App({ Component }: AppProps): ReactNode {
  return (
    <Shell>
      <Component />
    </Shell>
  );
}
