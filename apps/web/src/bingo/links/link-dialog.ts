import type { Serials } from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import type { HandingOut } from './use-handing-out.ts';

/** What either way of handing out links is given. */
export interface LinkDialogProps {
  serials: Serials;
  handing: HandingOut;
  linkOf: (serial: number) => string;
  onClose: () => void;
  /** Whatever is wrong with these links. */
  children: ReactNode;
}
