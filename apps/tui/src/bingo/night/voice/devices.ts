import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DeskDevices } from '@parlour/client/internal/night';
import type { MannerStore } from '@parlour/client/internal/voice';
import { dataFolder } from '../../../storage/data-folder.ts';
import { renamePatiently } from '../../../storage/rename.ts';
import { hush, speak } from './speak.ts';
import type { VoiceWish } from './wish.ts';

const FILE = join(dataFolder(), 'voice.json');

const manners: MannerStore = {
  load: () => readFileSync(FILE, 'utf8'),
  save(text) {
    mkdirSync(dataFolder(), { mode: 0o700, recursive: true });
    // A write that fails must leave the nicknames that were there.
    writeFileSync(`${FILE}.${process.pid}`, text, { mode: 0o600 });
    renamePatiently(`${FILE}.${process.pid}`, FILE);
  },
};

/** This machine's voice, as the flags ask for it, with the preferences that a desk starts from. */
export function voiceDevices(wish: VoiceWish | undefined, kept: object): DeskDevices {
  return {
    speak,
    hush,
    manners,
    askedManner: wish?.manner,
    kept: { ...kept, ...wish?.preferences },
  };
}
