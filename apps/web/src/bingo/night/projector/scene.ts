import type { NightView } from '@parlour/engine/internal/night';
import type { ReactNode } from 'react';

export interface SceneProps {
  view: NightView;
  join: ReactNode;
}
