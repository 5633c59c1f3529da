import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Hono, type Context } from 'hono';
import { accepts } from 'hono/accepts';
import { except } from 'hono/combine';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';

/** Files here have their content's hash in their names. */
const HASHED = '/_next/static/';
const FOREVER = 'public, max-age=31536000, immutable';
const ASK_AGAIN = 'public, max-age=0, must-revalidate';
/** A page's file would not work under its own name, and the error page is no page. */
const NO_ADDRESS = /\.html$|^\/(404|_not-found|index)$/;
const NEVER = 'private, no-store';

/** Every room has the same page and projector. The router fetches a page's data as `PATH.txt`. */
const ROOM = /^\/room\/[^/]+?(?=(\/projector)?(\.txt)?$)/;

/**
 * Serves the exported web app. The build keeps text only as `NAME.gz`, which halves the package;
 * Hono's `serveStatic` would need the plain file beside it.
 */
export function siteRoutes(folder: string): Hono {
  const files = listFiles(folder);
  const find = (path: string): string | undefined => {
    const name = path === '/' ? '/index' : path.replace(ROOM, '/room/CODE');
    return NO_ADDRESS.test(path) ? undefined : (files.get(name) ?? files.get(`${name}.html`));
  };
  return new Hono()
    .use(except(`${HASHED}*`, etag({ weak: true })))
    .get('*', (context) => {
      const { path, url } = context.req;
      const file = find(path);
      if (file) return send(context, file, 200, cacheRule(path));
      if (path.endsWith('/') && find(path.slice(0, -1))) {
        const { pathname, search } = new URL(url);
        return context.redirect(pathname.slice(0, -1) + search, 308);
      }
      return send(context, files.get('/404.html')!, 404, NEVER);
    })
    .all('*', (context) => context.text('Method not allowed', 405, { Allow: 'GET, HEAD' }));
}

/** Each file by its address. Nothing else is ever read, so no request can leave the folder. */
function listFiles(folder: string): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    files.map((file) => [`/${relative(folder, plainName(file)).replaceAll(sep, '/')}`, file]),
  );
}

function plainName(file: string): string {
  return file.replace(/\.gz$/, '');
}

function cacheRule(path: string): string {
  if (path.startsWith(HASHED)) return FOREVER;
  return ROOM.test(path) ? NEVER : ASK_AGAIN;
}

async function send(
  context: Context,
  file: string,
  status: 200 | 404,
  rule: string,
): Promise<Response> {
  let bytes = await readFile(file);
  if (file.endsWith('.gz')) {
    context.header('Vary', 'Accept-Encoding');
    const encoding = accepts(context, {
      header: 'Accept-Encoding',
      supports: ['gzip'],
      default: 'identity',
    });
    if (encoding === 'gzip') context.header('Content-Encoding', 'gzip');
    else bytes = await promisify(gunzip)(bytes);
  }
  return context.body(bytes, status, {
    'Content-Type': getMimeType(plainName(file)) ?? 'application/octet-stream',
    'Content-Length': String(bytes.length),
    'Cache-Control': rule,
  });
}
