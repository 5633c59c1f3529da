import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { BOUNCE_MS } from '@parlour/client/internal/night';
import { scratchFolder } from '../tests/parlour.ts';
import { openTerminal } from './terminal.ts';

/** A night whose first balls are 1, 45, 72 and 37, and where card 16 has a line on call 19. */
export const PLAN = `--seed parlour --cards 50 --game 'us75: line = Cake, full'`;

/** The setting that leaves only these shell scripts on the PATH, so that no real voice is found. */
export function pathWith(programs = {}) {
  const bin = join(scratchFolder(), 'bin');
  mkdirSync(bin);
  symlinkSync('/bin/sh', join(bin, 'sh'));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return `PATH='${bin}'`;
}

export function openNight(args = '', { data = scratchFolder(), programs = {} } = {}) {
  const terminal = openTerminal(`bingo night ${args}`, { data, env: pathWith(programs) });
  return {
    ...terminal,
    /** Presses a key late enough to be no bounce, and waits for what it brings. */
    async tap(keys: string, wanted: string | RegExp) {
      await pause(BOUNCE_MS);
      terminal.press(keys);
      await terminal.shows(wanted);
    },
    /** The moves on disk. */
    moves() {
      const folder = join(data, 'bingo-night/playing');
      const file = readdirSync(folder).find((name) => name.endsWith('.json'));
      return JSON.parse(readFileSync(join(folder, file), 'utf8')).moves.map(({ text }) => text);
    },
  };
}

/** The same, once it is ready for the first ball. */
export async function readyNight(args = PLAN, options = {}) {
  const host = openNight(args, options);
  await host.shows('Commitment to game 1');
  return host;
}
