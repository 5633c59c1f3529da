// The service worker. scripts/export.ts bundles it after each build and fills in the constants.
// A new version waits until every tab of the old one is closed, so no page loses its scripts.
import { NetworkOnly, Serwist } from 'serwist';

declare const PAGES: readonly string[];
/** The pages, and every file that they could load. Nothing else is ever stored. */
declare const PRECACHE: { url: string; revision: string | null }[];

/** How long a page waits on a bad connection before its stored copy is shown. */
const PATIENCE_SECONDS = 3;

const serwist = new Serwist({
  precacheEntries: PRECACHE,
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
  plugins: [{ handlerDidError: ({ request }) => serwist.matchPrecache(pageOf(request)!) }],
});

/** Hosts differ on the slash at the end of a page's path, so either form finds the page. */
function pageOf(request: Request): string | undefined {
  const path = new URL(request.url).pathname.replace(/\/$/, '');
  return PAGES.find((page) => page === path || page === `${path}/`);
}

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => void serwist.handleInstall(event));
self.addEventListener('activate', (event) => void serwist.handleActivate(event));
self.addEventListener('fetch', (event) => {
  const isPage = event.request.mode === 'navigate' && pageOf(event.request) !== undefined;
  if (isPage) event.respondWith(pages.handle(event));
  else serwist.handleFetch(event);
});
