import { createContext, use, type ReactElement } from 'react';

/** Moves between screens, which form a stack. Only the top one is mounted. */
export interface Navigation {
  /** Whether going back leaves the program. */
  readonly isFirst: boolean;
  readonly open: (screen: ReactElement) => void;
  readonly replace: (screen: ReactElement) => void;
  readonly back: () => void;
  readonly quit: () => void;
}

/** Provided once, by the app. */
export const NavigationContext = createContext<Navigation | undefined>(undefined);

/** The way to other screens. */
export function useNavigation(): Navigation {
  return use(NavigationContext)!;
}
