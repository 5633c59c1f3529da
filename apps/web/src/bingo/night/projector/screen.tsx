import type { ReactNode } from 'react';
import { useQuery } from '../../../shell/address.ts';
import { useProjectorsWindow } from '../windows.ts';
import { Display } from './display.tsx';

/** The audience's window of a night in this browser. It knows only what the host's window sends. */
export function ProjectorScreen(): ReactNode {
  return <Display view={useProjectorsWindow(useQuery().get('id') ?? '')} />;
}
