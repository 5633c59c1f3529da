import { createContext, useContext, useEffect } from 'react';

export const SectionContext = createContext<(href: string | undefined) => void>(() => {});

/** Marks the tab that leads to `href` as the current one, for a screen whose address does not tell. */
export function useSection(href: string): void {
  const show = useContext(SectionContext);
  useEffect(() => {
    show(href);
    return () => show(undefined);
  }, [show, href]);
}
