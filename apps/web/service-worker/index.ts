// The service worker. scripts/export.ts bundles it after each build and fills in the constant.
// A new version waits until every tab of the old one is closed, so no page loses its scripts.
import { copyResponse, NetworkOnly, Serwist } from 'serwist';
import type { Edition } from './edition.ts';

declare const EDITIONS: readonly Edition[];
declare const self: ServiceWorkerGlobalScope;

/** How long a page waits on a bad connection before its stored copy is shown. */
const PATIENCE_SECONDS = 3;
/** What a proxy answers for a server that is down. */
const GATEWAY_ERRORS = [502, 503, 504];
/** How many files are fetched at once. The page needs some of the browser's six connections. */
const LANES = 4;

/** Pictures, and files with their content's hash in their names, need not be fetched again. */
const isLasting = (url: string): boolean => /\/_next\/static\/|\/pictures\/[\w-]+\.svg$/.test(url);

const revision = EDITIONS.map((edition) => edition.revision).join('');
const everything = new Set(EDITIONS.flatMap(({ pages, assets }) => [...pages, ...assets]));

/** It knows the files of every language, and asks the network for those that are not stored. */
const serwist = new Serwist({
  precacheEntries: [...everything].map((url) => ({
    url,
    revision: isLasting(url) ? null : revision,
  })),
  precacheOptions: {
    // A query means something to a page's scripts, but never changes a file.
    ignoreURLParametersMatching: [/./],
    plugins: [
      {
        // A worker finds its scripts in its address's fragment, which a stored response would
        // replace with its own address. A fresh response has none.
        handlerWillRespond: ({ request, response }) =>
          request.destination === 'worker' ? new Response(response.body, response) : response,
      },
    ],
  },
  clientsClaim: true,
});

/** Pages come from the server while it answers, so that they are never older than its API. */
const pages = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    {
      handlerDidError: ({ request }) => storedCopy(request),
      handlerWillRespond: async ({ request, response }) =>
        (GATEWAY_ERRORS.includes(response.status) && (await storedCopy(request))) || response,
    },
  ],
});

/**
 * A page in its own language, or failing that in any that is stored. Its first script is told which
 * those are, and so settles on one of them.
 */
async function storedCopy(request: Request): Promise<Response | undefined> {
  const { edition, place } = pageAt(request.url)!;
  const stored = await editionsWith((home) => serwist.matchPrecache(home));
  const shown = stored.includes(edition) ? edition : stored[0];
  const copy = shown && (await serwist.matchPrecache(shown.pages[place]!));
  if (!copy) return undefined;
  const languages = stored.map(({ language }) => language).join();
  const page = (await copy.text()).replace(/(data-languages=")[^"]*/, `$1${languages}`);
  return new Response(page, copy);
}

/**
 * Hosts differ on the slash at the end of a page's path. All rooms share a page, which keeps trying
 * until their server is back.
 */
function pageAt(url: string): { edition: Edition; place: number } | undefined {
  const path = new URL(url).pathname
    .replace(/\/$/, '')
    .replace(/\/room\/\w+(?=$|\/projector$)/, '/room/CODE');
  return EDITIONS.map((edition) => ({
    edition,
    place: edition.pages.findIndex((page) => page === path || page === `${path}/`),
  })).find(({ place }) => place >= 0);
}

async function editionsWith(find: (home: string) => Promise<unknown>): Promise<Edition[]> {
  const homes = await Promise.all(EDITIONS.map(({ pages }) => find(pages[0]!)));
  return EDITIONS.filter((_, index) => homes[index]);
}

/** Stores the languages that are open, and those that an earlier version stored. */
async function install(): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const open = windows.flatMap(({ url }) => pageAt(url)?.edition ?? []);
  const earlier = await editionsWith((home) => caches.match(home, { ignoreSearch: true }));
  for (const edition of new Set([...open, ...earlier])) await store(edition);
}

let storing: Promise<unknown> = Promise.resolve();

/** One at a time, so that nothing is fetched twice. The home page goes last, and vouches for the rest. */
function store({ assets, pages }: Edition): Promise<void> {
  const stored = storing.then(async () => {
    for (const urls of [assets, pages.slice(1), pages.slice(0, 1)]) await storeFiles(urls);
  });
  storing = stored.catch(() => undefined);
  return stored;
}

async function storeFiles(urls: readonly string[]): Promise<void> {
  const cache = await caches.open(serwist.precacheStrategy.cacheName);
  const queue = urls.values();
  async function lane(): Promise<void> {
    for (const url of queue) {
      const key = serwist.getPrecacheKeyForUrl(url)!;
      if (await cache.match(key)) continue;
      const response = await fetch(url, { cache: isLasting(url) ? 'default' : 'reload' });
      if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
      await cache.put(key, response.redirected ? await copyResponse(response) : response);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => void serwist.handleActivate(event));
// Each page names its language as it opens.
self.addEventListener('message', (event) => {
  const edition = EDITIONS.find(({ language }) => language === event.data);
  if (edition) event.waitUntil(store(edition));
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate' && pageAt(request.url)) event.respondWith(pages.handle(event));
  else serwist.handleFetch(event);
});
