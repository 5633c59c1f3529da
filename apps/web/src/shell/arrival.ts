// Sends a reader to their language. scripts/export.ts puts it first in each page, so that it runs
// before anything is drawn. Offline, the service worker cuts its list down to what is stored.
import { chosenLanguages, reopenIn } from './language.ts';
import { BASE, folderOf, IS_STATIC_HOST } from './site.ts';

const { language: written, languages } = document.currentScript!.dataset;
const within = languages!.split(',');
const named = process.env
  .SITE_LANGUAGES!.split(',')
  .find((code) => folderOf(code) && `${location.pathname}/`.startsWith(`${BASE}/${code}/`));

const spoken = navigator.languages.map((tag) => tag.split('-')[0]);
const wanted = [named, ...chosenLanguages(), ...spoken, 'en', ...within].find((code) =>
  within.includes(code!),
)!;

if (wanted !== (named ?? 'en')) {
  // Or this page would go on loading, and be seen, until the other came.
  stop();
  reopenIn(wanted, BASE + folderOf(named ?? 'en'));
} else if (IS_STATIC_HOST && wanted !== written) {
  // Most static hosts give the same page for every address that they lack.
  stop();
  location.replace(`${BASE + folderOf(wanted)}/404.html`);
}
