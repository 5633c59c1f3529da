import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { PAGES, UNLISTED } from '../src/shell/pages.ts';

export const APP = join(import.meta.dirname, '..');

/** The server gives these for any room's code. */
const ROOM_PAGES = ['/room/CODE', '/room/CODE/projector'];

/** Every file under a folder, by its path from there. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'));
}

/**
 * Exports the app with its service worker, and gives the scratch folder that holds them. With a
 * `base`, even an empty one, the export is for a static host; without, for `parlour serve`.
 */
export function exportApp(base?: string): string {
  const isStaticHost = base !== undefined;
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  execFileSync(process.execPath, [next, 'build'], {
    cwd: APP,
    stdio: 'inherit',
    env: {
      ...process.env,
      NEXT_TELEMETRY_DISABLED: '1',
      STATIC_HOST: String(isStaticHost),
      SITE_BASE: base ?? '',
    },
  });
  const folder = join(APP, 'out');
  cpSync(join(APP, '../../packages/print/public'), folder, { recursive: true });
  // Only a browser without modules asks for these, and it could not run the other scripts.
  const manifest = readFileSync(join(APP, '.next/build-manifest.json'), 'utf8');
  for (const file of (JSON.parse(manifest) as { polyfillFiles: string[] }).polyfillFiles)
    rmSync(join(folder, '_next', file));
  const pages = [...PAGES.map(({ href }) => href), ...UNLISTED];
  const paths = ['/', ...pages.map((page) => (isStaticHost ? `${page}/` : page))];
  writeServiceWorker(folder, base ?? '', isStaticHost ? paths : [...paths, ...ROOM_PAGES]);
  return folder;
}

function writeServiceWorker(folder: string, base: string, pages: readonly string[]): void {
  const build = readFileSync(join(APP, '.next/BUILD_ID'), 'utf8');
  // The rest are pages, and the router's data for them.
  const assets = filesIn(folder).filter((file) => !/\.(html|txt)$/.test(file));
  const precache = [...pages, ...assets.map((file) => encodeURI(`/${file}`))].map((path) => ({
    url: base + path,
    // These have their content's hash in their names, so a new version fetches only what differs.
    revision: path.startsWith('/_next/static/') ? null : build,
  }));
  buildSync({
    entryPoints: [join(APP, 'service-worker/index.ts')],
    outfile: join(folder, 'sw.js'),
    bundle: true,
    minify: true,
    define: {
      PAGES: JSON.stringify(pages.map((page) => base + page)),
      PRECACHE: JSON.stringify(precache),
    },
  });
}
