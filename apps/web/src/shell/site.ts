// next.config.ts fixes these when the site is built.

/** The path under which a static host keeps the site, such as `/parlour`. Empty at the root. */
export const BASE = process.env.SITE_BASE ?? '';

/** A static host has no rooms, and keeps each page as a folder with an `index.html`. */
export const IS_STATIC_HOST = process.env.STATIC_HOST === 'true';

/** Where the host keeps a page, with any query. `Link` and the router work this out themselves. */
export function pathOf(link: string): string {
  return BASE + (IS_STATIC_HOST ? link.replace(/\/?(?=\?|$)/, '/') : link);
}

/** The same in full, for a link that leaves this window. */
export function addressOf(link: string): string {
  return location.origin + pathOf(link);
}
