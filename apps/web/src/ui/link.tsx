'use client';

import { useRouter } from 'next/navigation';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { HOME, pathOf } from '../shell/site.ts';

/** A link within the app. Next's own would add 3 kB to every page, for prefetching that none can afford. */
export function Link({
  href,
  ...rest
}: Omit<ComponentProps<'a'>, 'onClick'> & { href: string }): ReactNode {
  const router = useRouter();

  function follow(event: MouseEvent): void {
    // The reader was asked before leaving, and chose to stay.
    if (event.defaultPrevented) return;
    // With one of these, the browser opens a tab or a window.
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.push(href);
  }

  return <a {...rest} href={pathOf(href, HOME)} onClick={follow} />;
}
