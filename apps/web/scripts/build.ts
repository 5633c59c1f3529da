// Writes `dist`, the folder that `parlour serve` serves. Text is kept only in its compressed form.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { APP, exportApp, filesIn } from './export.ts';

const ALREADY_COMPRESSED = /\.(png|woff2)$/;

const exported = exportApp();
for (const name of filesIn(exported).filter((name) => !ALREADY_COMPRESSED.test(name))) {
  const file = join(exported, name);
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  rmSync(file);
}
rmSync(join(APP, 'dist'), { recursive: true, force: true });
renameSync(exported, join(APP, 'dist'));
