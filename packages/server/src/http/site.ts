/* eslint-disable no-restricted-syntax -- the text here is HTTP's own */
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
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
const NO_ADDRESS = /\.html$|^\/(404|index)$/;
const NEVER = 'private, no-store';

/** Every room has the same page and projector. A stray `%` would stop the router in them. */
const ROOM = /^\/room\/[^/%]+(?=(\/projector)?$)/;

const ALREADY_COMPRESSED = /\.(png|woff2)$/;

/** A hall's phones all want the same files, so each is compressed once. Each language is under 2 MB. */
const compressed = new Map<string, Promise<Buffer<ArrayBuffer>>>();

/** Serves the exported web app. English is at its root, and each other language in a folder. */
export function siteRoutes(folders: readonly string[]): Hono {
  const files = new Map(folders.flatMap(listFiles));
  const find = (home: string, page: string): string | undefined => {
    if (NO_ADDRESS.test(page)) return undefined;
    const name = home + (page.replace(ROOM, '/room/[code]') || '/index');
    return files.get(name) ?? files.get(`${name}.html`);
  };
  return new Hono()
    .use(except(`${HASHED}*`, etag({ weak: true })))
    .get('*', (context) => {
      const { path, url } = context.req;
      const folder = /^\/[\w-]+(?=\/|$)/.exec(path)?.[0];
      const home = folder && files.has(`${folder}/404.html`) ? folder : '';
      const page = path === '/' ? '' : path.slice(home.length);
      const file = find(home, page);
      if (file) return send(context, file, 200, cacheRule(page));
      if (page.endsWith('/') && find(home, page.slice(0, -1))) {
        const { pathname, search } = new URL(url);
        return context.redirect(pathname.slice(0, -1) + search, 308);
      }
      const missing = files.get(`${home}/404.html`);
      return missing ? send(context, missing, 404, NEVER) : context.notFound();
    })
    .all('*', (context) => context.text('Method not allowed', 405, { Allow: 'GET, HEAD' }));
}

/** Each file by its address. Nothing else is ever read, so no request can leave the folder. */
function listFiles(folder: string): [address: string, file: string][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => [`/${relative(folder, file).replaceAll(sep, '/')}`, file]);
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
  const supports = ALREADY_COMPRESSED.test(file) ? [] : ['gzip'];
  const encoding = accepts(context, { header: 'Accept-Encoding', supports, default: 'identity' });
  const bytes = await (encoding === 'gzip' ? readCompressed(file) : readFile(file));
  if (encoding === 'gzip') context.header('Content-Encoding', 'gzip');
  return context.body(bytes, status, {
    'Content-Type': getMimeType(file) ?? 'application/octet-stream',
    'Content-Length': String(bytes.length),
    'Cache-Control': rule,
    Vary: 'Accept-Encoding',
  });
}

function readCompressed(file: string): Promise<Buffer<ArrayBuffer>> {
  const bytes = compressed.get(file) ?? readFile(file).then(promisify(gzip));
  compressed.set(file, bytes);
  bytes.catch(() => compressed.delete(file));
  return bytes;
}
