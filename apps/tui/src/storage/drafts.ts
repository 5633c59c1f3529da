import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Drafts } from '@parlour/client/internal/screens';
import { dataFolder } from './data-folder.ts';
import { EXTENSION, watchFolder } from './folder-watch.ts';
import { renamePatiently } from './rename.ts';

const FOLDER = join(dataFolder(), 'drafts');

const fileOf = (name: string): string => join(FOLDER, encodeURIComponent(name) + EXTENSION);
const makeFolder = (): unknown => mkdirSync(FOLDER, { mode: 0o700, recursive: true });

/** Each draft that this terminal has used, by its file, with the text that it last saw there. */
const known = new Map<string, { name: string; text: string | undefined }>();

export const drafts = new Drafts({
  load(name) {
    const text = read(fileOf(name));
    known.set(fileOf(name), { name, text });
    return text;
  },
  save(name, text) {
    const file = fileOf(name);
    known.set(file, { name, text });
    if (text === undefined) return rmSync(file, { force: true });
    makeFolder();
    // Another terminal must never read half a draft.
    writeFileSync(`${file}.${process.pid}`, text, { mode: 0o600 });
    renamePatiently(`${file}.${process.pid}`, file);
  },
});

/** Takes in what other terminals type, until the returned function is called. */
export function followOtherTerminals(): (() => void) | undefined {
  try {
    makeFolder();
  } catch {
    // A game's own notice says that nothing can be saved.
    return undefined;
  }
  return watchFolder(FOLDER, (stem) => {
    const file = join(FOLDER, stem + EXTENSION);
    const draft = known.get(file);
    if (draft && draft.text !== read(file)) drafts.reload(draft.name);
  });
}

function read(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}
