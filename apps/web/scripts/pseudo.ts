// Adds the pseudo-language to `dist`, for tests. All of it is in one folder, which is never packed.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_CODES, PSEUDO } from '@parlour/messages/languages';
import { folderOf } from '../src/shell/site.ts';
import { APP, mergeInto } from './files.ts';
import { buildLanguage } from './next-build.ts';

const site = { base: '', isStaticHost: false, languages: LANGUAGE_CODES };
const built = buildLanguage(site, PSEUDO, folderOf(PSEUDO));
rmSync(join(APP, 'dist', PSEUDO), { recursive: true, force: true });
mergeInto(join(APP, 'dist', PSEUDO), built);
