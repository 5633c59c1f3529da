// Sends a reader to their language. scripts/export.ts puts it first in each page, so that it runs
// before anything is drawn. Offline, the service worker cuts its list down to what is stored.
import { chosenLanguages, rememberLanguage, reopenIn } from './language.ts';
import { BASE, folderOf, IS_STATIC_HOST } from './site.ts';

const { language: written, languages } = document.currentScript!.dataset;
const within = languages!.split(',');
const named = process.env
  .SITE_LANGUAGES!.split(',')
  .find((code) => folderOf(code) && `${location.pathname}/`.startsWith(`${BASE}/${code}/`));

const spoken = navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]]);

/** An address names its language, except that Back must not undo what was chosen since. */
function arrive(isBack: boolean): void {
  const [here, remembered] = chosenLanguages();
  const wishes = [isBack && here, named, here, remembered, ...spoken, 'en', ...within];
  const wanted = wishes.find((code) => within.includes(code as string)) as string;
  if (wanted !== (named ?? 'en')) {
    // Or this page would go on loading, and be seen, until the other came.
    stop();
    reopenIn(wanted, BASE + folderOf(named ?? 'en'));
  } else if (IS_STATIC_HOST && wanted !== written) {
    // Most static hosts give the same page for every address that they lack.
    stop();
    location.replace(`${BASE + folderOf(wanted)}/404.html`);
  }
}

const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
// English has no folder, but a link under `/en` asks for it as the others do.
if (`${location.pathname}/`.startsWith(`${BASE}/en/`)) {
  rememberLanguage('en');
  stop();
  reopenIn('en', `${BASE}/en`);
} else arrive(navigation?.type === 'back_forward');
addEventListener('pageshow', ({ persisted }) => persisted && arrive(true));
