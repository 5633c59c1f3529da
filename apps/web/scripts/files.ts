import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

export const APP = join(import.meta.dirname, '..');

const CHARSET = /<meta charSet="utf-8"[^>]*>/;

/** Every file under a folder, by its path from there. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'));
}

/** Moves a folder's files into another. A name that both have must stand for the same bytes. */
export function mergeInto(target: string, source: string): void {
  for (const file of filesIn(source)) {
    const [from, to] = [join(source, file), join(target, file)];
    if (existsSync(to) && !readFileSync(to).equals(readFileSync(from))) {
      throw new Error(`Two different files are named ${to}.`);
    }
  }
  // Windows would refuse to rename the folder while a virus scanner reads its new files.
  cpSync(source, target, { recursive: true });
  rmSync(source, { recursive: true, maxRetries: 5 });
}

/** Puts markup before all that a page loads or runs. */
export function prependToHead(file: string, markup: string): void {
  const page = readFileSync(file, 'utf8');
  if (!CHARSET.test(page)) throw new Error(`${file} does not start as a page should.`);
  writeFileSync(
    file,
    page.replace(CHARSET, (charset) => charset + markup),
  );
}
