// Bundles the service worker into `dist`, with the list of what it stores: each page in the
// navigation and each file of the build.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { PAGES, UNLISTED } from '../src/shell/pages.ts';

const app = join(import.meta.dirname, '..');
const dist = join(app, 'dist');
const build = readFileSync(join(dist, '.next/BUILD_ID'), 'utf8');

/** Files that Next serves as routes. */
const METADATA = ['/manifest.webmanifest', '/icon.svg'];

function filesIn(folder: string, prefix: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => `${prefix}/${name.split(sep).map(encodeURIComponent).join('/')}`);
}

const pages = ['/', ...PAGES.map(({ href }) => href), ...UNLISTED];
const changing = [...pages, ...METADATA, ...filesIn(join(app, 'public'), '')];
// These have their content's hash in their names, so a new version fetches only those that differ.
const hashed = filesIn(join(dist, '.next/static'), '/_next/static');

buildSync({
  entryPoints: [join(app, 'service-worker/index.ts')],
  outfile: join(dist, 'public/sw.js'),
  bundle: true,
  minify: true,
  define: {
    PAGES: JSON.stringify(pages),
    PRECACHE: JSON.stringify([
      ...changing.map((url) => ({ url, revision: build })),
      ...hashed.map((url) => ({ url, revision: null })),
    ]),
  },
});
