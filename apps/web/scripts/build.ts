// Writes `dist`, the folder that `parlour serve` serves.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { exportApp } from './export.ts';
import { APP, mergeInto } from './files.ts';

const exported = exportApp();
// The server sends the copy of the cards' fonts that the terminal reads.
rmSync(join(exported, 'fonts'), { recursive: true });
rmSync(join(APP, 'dist'), { recursive: true, force: true });
mergeInto(join(APP, 'dist'), exported);
