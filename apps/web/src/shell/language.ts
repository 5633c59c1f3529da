import { BASE, folderOf, IS_STATIC_HOST } from './site.ts';

const KEY = 'parlour/language';

/** What was chosen in this window, and then in this browser. Either may be anything, or missing. */
export function chosenLanguages(): (string | null)[] {
  const here = window.name.replace(`${KEY}/`, '');
  try {
    return [here, localStorage.getItem(KEY)];
  } catch {
    return [here];
  }
}

/** A window's name outlasts its pages, even where storage is blocked. */
export function chooseForWindow(language: string): void {
  window.name = `${KEY}/${language}`;
}

export function chooseForBrowser(language: string): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The window still knows.
  }
}

/** Moves from a page under `home` to the same in a language, leaving nothing for Back to stop at. */
export function reopenIn(language: string, home: string): void {
  const address = new URL(location.href);
  const page = address.pathname.slice(home.length);
  address.pathname = BASE + folderOf(language) + (page === '/' && !IS_STATIC_HOST ? '' : page);
  location.replace(address);
}
