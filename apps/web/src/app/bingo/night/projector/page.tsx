import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ProjectorScreen } from '../../../../bingo/night/projector/screen.tsx';
import { InBrowser } from '../../../../play/in-browser.tsx';

/** The page's title. */
export const metadata: Metadata = { title: 'Projector' };

/** `/bingo/night/projector`: the audience's window. */
export default function ProjectorPage(): ReactNode {
  return (
    <InBrowser>
      <ProjectorScreen />
    </InBrowser>
  );
}
