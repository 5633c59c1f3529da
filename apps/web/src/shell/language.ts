import { BASE, folderOf, HOME, IS_STATIC_HOST } from './site.ts';

const KEY = 'parlour/language';
const KEYS = { browser: KEY, hall: 'parlour/hall-language' };

/** What was chosen in this window, and then in this browser. Either may be anything, or missing. */
export function chosenLanguages(): (string | null)[] {
  const [, named = null] = window.name.split(`${KEY}/`);
  try {
    return [named ?? sessionStorage.getItem(KEY), localStorage.getItem(KEY)];
  } catch {
    return [named];
  }
}

/** Remembers a choice for this window, and perhaps for the browser's others or its later projectors. */
export function rememberLanguage(language: string, also?: keyof typeof KEYS): void {
  try {
    sessionStorage.setItem(KEY, language);
    if (also) localStorage.setItem(KEYS[also], language);
  } catch {
    // A window's name outlasts its pages, even where storage is blocked.
    window.name = `${KEY}/${language}`;
  }
}

/** Where a projector opens: in the language that was last chosen on one, or else in the host's. */
export function hallsHome(): string {
  try {
    const language = localStorage.getItem(KEYS.hall);
    return language === null ? HOME : BASE + folderOf(language);
  } catch {
    return HOME;
  }
}

/** Moves from a page under `home` to the same in a language, leaving nothing for Back to stop at. */
export function reopenIn(language: string, home: string): void {
  const address = new URL(location.href);
  const page = address.pathname.slice(home.length);
  address.pathname = BASE + folderOf(language) + (page === '/' && !IS_STATIC_HOST ? '' : page);
  location.replace(address);
}
