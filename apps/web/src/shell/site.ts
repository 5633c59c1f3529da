// next.config.ts fixes these when the site is built.

/** The path under which a static host keeps the site, such as `/parlour`. Empty at the root. */
export const BASE = process.env.SITE_BASE ?? '';

/** A static host has no rooms, and keeps each page as a folder with an `index.html`. */
export const IS_STATIC_HOST = process.env.STATIC_HOST === 'true';

/** The full address of a page, with any query. `Link` and the router work this out themselves. */
export function addressOf(link: string): string {
  const address = new URL(BASE + link, location.origin);
  if (IS_STATIC_HOST) address.pathname = address.pathname.replace(/\/?$/, '/');
  return address.href;
}
