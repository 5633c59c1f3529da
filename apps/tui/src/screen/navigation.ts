import { createContext, use, type ReactElement } from 'react';

/** Moves between screens, which form a stack. Only the top one is mounted. */
export interface Navigation {
  /** Whether going back leaves the program. */
  readonly isFirst: boolean;
  readonly open: (screen: ReactElement) => void;
  readonly replace: (screen: ReactElement) => void;
  /** Closes the top screen, and replaces the one that opened it. */
  readonly replaceOpener: (screen: ReactElement) => void;
  readonly back: () => void;
  readonly quit: () => void;
}

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  return use(NavigationContext)!;
}
