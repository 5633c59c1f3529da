// Writes `dist`, the folder that `parlour serve` serves.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { APP, exportApp } from './export.ts';

const exported = exportApp();
// The server sends the copy of the cards' fonts that the terminal reads.
rmSync(join(exported, 'fonts'), { recursive: true });
rmSync(join(APP, 'dist'), { recursive: true, force: true });
renameSync(exported, join(APP, 'dist'));
