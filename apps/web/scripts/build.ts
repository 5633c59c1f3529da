// Writes `dist`, the folder that `parlour serve` serves.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { APP, exportApp } from './export.ts';

const exported = exportApp();
// The server sends the copy of the cards' fonts that the terminal reads.
rmSync(join(exported, 'fonts'), { recursive: true });
rmSync(join(APP, 'dist'), { recursive: true, force: true });
// Windows would refuse to rename the folder while a virus scanner reads its new files.
cpSync(exported, join(APP, 'dist'), { recursive: true });
rmSync(exported, { recursive: true, maxRetries: 5 });
