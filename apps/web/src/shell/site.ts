// scripts/export.ts fixes these when the site is built.

/** The path under which a static host keeps the site, such as `/parlour`. Empty at the root. */
export const BASE = process.env.SITE_BASE ?? '';

/** The path under which this language's pages are, such as `/parlour/et`. */
export const HOME = process.env.SITE_HOME ?? '';

/** A static host has no rooms, and keeps each page as a folder with an `index.html`. */
export const IS_STATIC_HOST = process.env.STATIC_HOST === 'true';

/** Where a language's pages are, under the base. English has the addresses with no language. */
export function folderOf(language: string): string {
  return language === 'en' ? '' : `/${language}`;
}

/**
 * Where the host keeps a page, with any query. Without {@link HOME} it names no language, and so
 * opens in the reader's. `Link` and the router work this out themselves.
 */
export function pathOf(link: string, under: string = BASE): string {
  return under + (IS_STATIC_HOST ? link.replace(/\/?(?=\?|$)/, '/') : link);
}

/** The same in full, for a link that goes to someone else. */
export function addressOf(link: string): string {
  return location.origin + pathOf(link);
}
