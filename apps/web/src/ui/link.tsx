import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { openPage } from '../shell/address.ts';
import { HOME, pathOf } from '../shell/site.ts';

/** A link within the app. Next's own would add 3 kB to every page, for prefetching that none can afford. */
export function Link({
  href,
  ...rest
}: Omit<ComponentProps<'a'>, 'onClick'> & { href: string }): ReactNode {
  function follow(event: MouseEvent): void {
    // The reader was asked before leaving, and chose to stay.
    if (event.defaultPrevented) return;
    // With one of these, the browser opens a tab or a window.
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    openPage(href);
  }

  return <a {...rest} href={pathOf(href, HOME)} onClick={follow} />;
}
