// `npm run site -- --out DIR [--base /PATH]`: writes a folder that any static host can serve.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { CONTENT_POLICY } from '@parlour/server/policy';
import { folderOf } from '../src/shell/site.ts';
import { exportApp } from './export.ts';
import { filesIn, prependToHead } from './files.ts';

/** Names the files that were written, so that the next run replaces those and no others. */
const FILE_LIST = '.parlour-files';

/** A policy covers only what follows it, and React would put it after the scripts. */
const POLICY = `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}"/><meta name="referrer" content="no-referrer"/>`;

try {
  const { out, base } = readOptions();
  const earlier = earlierFiles(out);
  const exported = exportApp(base);
  adaptToStaticHost(exported);
  for (const file of earlier) rmSync(join(out, file));
  cpSync(exported, out, { recursive: true });
  writeFileSync(join(out, FILE_LIST), filesIn(exported).join('\n'));
  rmSync(exported, { recursive: true });
  console.log(`The site is in ${out}. Serve that folder at ${base}/.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}

function readOptions(): { out: string; base: string } {
  const { out, base } = parseArgs({
    options: { out: { type: 'string' }, base: { type: 'string', default: '' } },
  }).values;
  if (!out) throw new Error('Name a folder: npm run site -- --out DIR [--base /parlour]');
  if (!/^(\/[\w~-][\w.~-]*)*\/?$/.test(base))
    throw new Error(`The base must be a path such as /parlour, not "${base}".`);
  return { out: resolve(process.env.TYPED_IN ?? '.', out), base: base.replace(/\/$/, '') };
}

/** The files of the site that `out` already holds. Refuses a folder that has another use. */
function earlierFiles(out: string): string[] {
  if (existsSync(join(out, FILE_LIST))) {
    const listed = new Set(readFileSync(join(out, FILE_LIST), 'utf8').split(/\r?\n/));
    return filesIn(out).filter((file) => listed.has(file));
  }
  if (existsSync(out) && readdirSync(out).some((name) => !name.startsWith('.')))
    throw new Error(`${out} holds other files; choose an empty or new folder.`);
  return [];
}

function adaptToStaticHost(folder: string): void {
  for (const language of LANGUAGE_CODES) {
    rmSync(join(folder, folderOf(language), 'room/[code]'), { recursive: true, force: true });
  }
  for (const name of filesIn(folder).filter((name) => name.endsWith('.html'))) {
    prependToHead(join(folder, name), POLICY);
  }
  // GitHub Pages would otherwise leave out `_next`.
  writeFileSync(join(folder, '.nojekyll'), '');
}
