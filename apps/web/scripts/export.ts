// Each language is a build of its own. Here they are put together as one site.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_CODES, type Language } from '@parlour/messages/languages';
import { buildSync, type BuildOptions } from 'esbuild';
import type { Edition } from '../service-worker/edition.ts';
import { PAGES, UNLISTED } from '../src/shell/pages.ts';
import { folderOf } from '../src/shell/site.ts';
import { APP, filesIn, mergeInto, prependToHead } from './files.ts';
import { manifestOf } from './manifest.ts';
import { addressIn, buildLanguage, settingsOf, type Site } from './next-build.ts';
import { writePictures } from './pictures.ts';

const LISTED = ['/', ...PAGES.map(({ href }) => href)];

/** The server gives the same for any room's code. */
const ROOM_PAGES = ['/room/CODE', '/room/CODE/projector'];

const MANIFEST = 'manifest.webmanifest';

/** What is the same in every language, beside `_next`. */
const PUBLIC = [join(APP, 'public'), join(APP, '../../packages/print/public')];

/**
 * Exports the app with its service worker, and gives the scratch folder that holds them. With a
 * `base`, even an empty one, the export is for a static host; without, for `parlour serve`.
 */
export function exportApp(base?: string): string {
  const site = { base: base ?? '', isStaticHost: base !== undefined, languages: readLanguages() };
  const folder = join(APP, '.site');
  rmSync(folder, { recursive: true, force: true });
  writePictures();
  const editions = site.languages.map((language) => addLanguage(folder, site, language));
  // Links name no language, so their addresses need pages, if only to send the reader on.
  if (!site.languages.includes('en')) {
    cpSync(join(folder, folderOf(site.languages[0]!)), folder, { recursive: true });
  }
  for (const shared of PUBLIC) cpSync(shared, folder, { recursive: true });
  // The licences of the fonts, pictures and words ask to travel with them.
  cpSync(join(APP, '../../NOTICE'), join(folder, 'NOTICE.txt'));
  const worker = bundle('service-worker/index.ts', { EDITIONS: JSON.stringify(editions) });
  writeFileSync(join(folder, 'sw.js'), worker);
  return folder;
}

/** Every language, or those that `PARLOUR_LANGUAGES` lists. */
function readLanguages(): readonly Language[] {
  const listed = process.env.PARLOUR_LANGUAGES?.match(/[^\s,]+/g) ?? LANGUAGE_CODES;
  const unknown = listed.find((code) => !LANGUAGE_CODES.some((known) => known === code));
  if (unknown) {
    throw new Error(`PARLOUR_LANGUAGES may list ${LANGUAGE_CODES.join(', ')}, not "${unknown}".`);
  }
  return LANGUAGE_CODES.filter((code) => listed.includes(code));
}

function addLanguage(folder: string, site: Site, language: Language): Edition {
  const built = buildLanguage(site, language, site.base);
  const files = filesIn(built);
  const manifest = `${site.base + folderOf(language)}/${MANIFEST}`;
  writeFileSync(join(built, MANIFEST), JSON.stringify(manifestOf(site, language)));
  const head = `${arrivalScript(site, language)}<link rel="manifest" href="${manifest}"/>`;
  for (const file of files.filter((file) => file.endsWith('.html'))) {
    prependToHead(join(built, file), head + alternatesOf(site, file));
  }
  mergeInto(join(folder, '_next'), join(built, '_next'));
  mergeInto(join(folder, folderOf(language)), built);

  const pages = [...LISTED, ...UNLISTED, ...(site.isStaticHost ? [] : ROOM_PAGES)];
  const assets = [
    ...files.filter((file) => file.startsWith('_next/')),
    ...PUBLIC.flatMap(filesIn),
  ].map((file) => encodeURI(`${site.base}/${file}`));
  return {
    language,
    revision: readFileSync(join(APP, '.next/BUILD_ID'), 'utf8'),
    pages: pages.map((page) => addressIn(site, language, page)),
    assets: [...assets, manifest],
  };
}

/** It is put in by hand, ahead of the styles, for which it would otherwise wait. */
function arrivalScript(site: Site, language: Language): string {
  const settings = Object.entries(settingsOf(site, language)).map(
    ([name, value]) => [`process.env.${name}`, JSON.stringify(value)] as const,
  );
  const script = bundle('src/shell/arrival.ts', Object.fromEntries(settings)).trim();
  return `<script data-language="${language}" data-languages="${site.languages.join()}">${script}</script>`;
}

/** Tells search engines of a page's translations. */
function alternatesOf(site: Site, file: string): string {
  const page = `/${file.replace(/\/?(index)?\.html$/, '')}`;
  if (!LISTED.includes(page)) return '';
  const link = (language: Language): string =>
    `<link rel="alternate" hreflang="${language}" href="${addressIn(site, language, page)}"/>`;
  return site.languages.map(link).join('');
}

function bundle(entry: string, define: BuildOptions['define'] & object): string {
  const options = { bundle: true, minify: true, write: false, define } as const;
  return buildSync({ entryPoints: [join(APP, entry)], ...options }).outputFiles[0]!.text;
}
