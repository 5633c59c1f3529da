import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Language } from '@parlour/messages/languages';
import { folderOf } from '../src/shell/site.ts';
import { APP } from './files.ts';

export interface Site {
  readonly base: string;
  readonly isStaticHost: boolean;
  /** Those that the switch offers. */
  readonly languages: readonly Language[];
}

/** Where the host keeps a page in a language. English has the addresses that name none. */
export function addressIn({ base, isStaticHost }: Site, language: Language, page: string): string {
  const path = base + folderOf(language) + page.replace(/\/$/, '');
  return isStaticHost || path === '' ? `${path}/` : path;
}

/** What a language's code finds in `process.env`. */
export function settingsOf(site: Site, language: Language): Record<string, string> {
  return {
    PARLOUR_LANG: language,
    STATIC_HOST: String(site.isStaticHost),
    SITE_BASE: site.base,
    SITE_HOME: site.base + folderOf(language),
    SITE_LANGUAGES: site.languages.join(),
  };
}

/** Exports one language, whose `_next` will be served under `assets`, and gives its folder. */
export function buildLanguage(site: Site, language: Language, assets: string): string {
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
  execFileSync(process.execPath, [next, 'build'], {
    cwd: APP,
    stdio: 'inherit',
    env: {
      ...process.env,
      ...settingsOf(site, language),
      SITE_ASSETS: assets,
      NEXT_TELEMETRY_DISABLED: '1',
    },
  });
  const folder = join(APP, 'out');
  // Only a browser without modules asks for these, and it could not run the other scripts.
  const manifest = readFileSync(join(APP, '.next/build-manifest.json'), 'utf8');
  for (const file of (JSON.parse(manifest) as { polyfillFiles: string[] }).polyfillFiles)
    rmSync(join(folder, '_next', file));
  // The site has one copy of these, at its base.
  for (const name of readdirSync(join(APP, 'public')))
    rmSync(join(folder, name), { recursive: true });
  return folder;
}
