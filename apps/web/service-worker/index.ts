// The service worker. scripts/export.ts bundles it after each build and fills in the constants.
// A new version waits until every tab of the old one is closed, so no page loses its scripts.
import { NetworkOnly, Serwist } from 'serwist';

declare const PAGES: readonly string[];
/** The pages, and every file that they could load. Nothing else is ever stored. */
declare const PRECACHE: { url: string; revision: string | null }[];

/** How long a page waits on a bad connection before its stored copy is shown. */
const PATIENCE_SECONDS = 3;
/** What a proxy answers for a server that is down. */
const GATEWAY_ERRORS = [502, 503, 504];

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
  plugins: [
    {
      handlerDidError: ({ request }) => storedCopy(request),
      handlerWillRespond: async ({ request, response }) =>
        (GATEWAY_ERRORS.includes(response.status) && (await storedCopy(request))) || response,
    },
  ],
});

/** A link waits for ever for its page's data. Once that fails, the router loads the page itself. */
const pageData = new NetworkOnly({ networkTimeoutSeconds: PATIENCE_SECONDS });

function storedCopy(request: Request): Promise<Response | undefined> {
  return serwist.matchPrecache(pageOf(request)!);
}

/**
 * Hosts differ on the slash at the end of a page's path, and the page's data is `PATH.txt`. All
 * rooms share a page, which keeps trying until their server is back.
 */
function pageOf(request: Request): string | undefined {
  const path = new URL(request.url).pathname
    .replace(/\/$|(\/index)?\.txt$/, '')
    .replace(/^\/room\/\w+(?=$|\/projector$)/, '/room/CODE');
  return PAGES.find((page) => page === path || page === `${path}/`);
}

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => void serwist.handleInstall(event));
self.addEventListener('activate', (event) => void serwist.handleActivate(event));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const isStored = pageOf(request) !== undefined;
  if (isStored && request.mode === 'navigate') event.respondWith(pages.handle(event));
  else if (isStored && request.headers.has('RSC')) event.respondWith(pageData.handle(event));
  else serwist.handleFetch(event);
});
