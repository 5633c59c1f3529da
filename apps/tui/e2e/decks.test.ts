import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { BOUNCE_MS } from '@parlour/client/internal/night';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/parlour.ts';
import { pathWith } from './night.ts';
import { openTerminal } from './terminal.ts';

const ANIMALS = ['cat', 'dog', 'owl', 'fox', 'hen', 'pig', 'cow', 'elk', 'bee'];

test('a pasted quiz is saved, hosted with a projector, and won in a race', async () => {
  const terminal = openTerminal('bingo decks', { env: pathWith() });
  const { data } = terminal;
  await terminal.shows('Ready-made');
  terminal.press('n');
  await terminal.shows('A new deck');
  terminal.press('Zoo Enter');
  await terminal.shows('Type or paste a list');
  const lines = ANIMALS.map((name, at) => `- Clue ${at}\t${name}\r\n`);
  terminal.paste(lines.slice(0, 7).join(''));
  await terminal.shows(/│ +cat +│.*add 2 more/s);
  terminal.paste(lines.slice(7).join(''));
  await terminal.shows('Zoo · 9 items');
  terminal.press('Escape');
  await terminal.shows('▸ Zoo');

  terminal.press('h');
  await terminal.shows('Commitment to game 1');
  const projector = openTerminal('bingo night --projector', { data });
  terminal.press('Space');
  await projector.shows(/Call 1: Clue \d/);
  const answer = ANIMALS[/Clue (\d)/.exec(projector.screen())![1]];
  expect(projector.screen()).not.toContain(answer);
  await pause(BOUNCE_MS);
  terminal.press('Space');
  await terminal.shows(`→ ${answer}`);
  await projector.shows(`Call 1: ${answer}`);

  const race = openTerminal('bingo race --deck zoo --pattern full --pace manual', { data });
  await race.shows('Eyes down');
  race.press('Space');
  for (let call = 1; call <= ANIMALS.length; call++) {
    await race.shows(`Call ${call}`);
    // Every card holds every animal, so a mark that comes early is right in the end.
    race.paste(`${ANIMALS[call - 1]}\r${call < ANIMALS.length ? '\r' : '!'}`);
  }
  await race.shows('You won on call 9');
});

test('a phrase that is cut in its cell shows whole under the cursor', async () => {
  const file = join(scratchFolder(), 'meeting.txt');
  const phrase = 'Somebody says that we should really circle back and take this offline on day';
  const days = Array.from({ length: 25 }, (_, at) => `${phrase} ${at + 10}`);
  writeFileSync(file, days.join('\n'));
  const race = openTerminal(`bingo race --deck ${file} --pace manual`);
  await race.shows('Eyes down');
  race.press('Space');
  await race.shows('Call 1');
  race.press('Right');
  await race.shows(/│ Somebody says .* take this offline on +│\s+└ day \d\d ─+┘/);
});

test('a night takes up the cards that were printed in version 2', async () => {
  const data = scratchFolder();
  const stored = new URL('../../../packages/engine/fixtures/data-folder.v2', import.meta.url);
  cpSync(stored, data, { recursive: true });
  const terminal = openTerminal('bingo decks', { data, env: pathWith() });
  await terminal.shows(/▸ Pets.*Earlier versions/s);
  terminal.press('h');
  await terminal.shows('fair@d65fce22');
});
