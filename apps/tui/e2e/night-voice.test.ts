import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { programsFor } from '../src/bingo/night/voice/programs.ts';
import { scratchFolder } from '../tests/parlour.ts';
import { PLAN, readyNight } from './night.ts';

/** A speech program that notes how it was asked, and what to say. */
function listener() {
  const file = join(scratchFolder(), 'heard');
  const heard = () =>
    expect.poll(() => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []));
  return { heard, programs: { 'espeak-ng': `read text; echo "$*: $text" >> '${file}'` } };
}

test.runIf(process.platform === 'linux')(
  'flags choose two voices and a file of nicknames',
  async () => {
    const { heard, programs } = listener();
    const file = join(scratchFolder(), 'apodos.csv');
    writeFileSync(file, 'Bola;Apodo\r\n1;!-![[El número uno\r\n');
    const voice = `--voice-language es,de:german-mbrola --voice-speed 0,8 --twice --nicknames ${file}`;
    const host = await readyNight(`${PLAN} ${voice}`, { programs });
    host.press('Space');
    await heard().toEqual([
      '-v es -s 140: !  El número uno; B 1; B 1',
      '-v german-mbrola -s 140: B 1; B 1',
    ]);
  },
);

test.runIf(process.platform === 'linux')(
  "the desk changes the voice's language and a nickname",
  async () => {
    const { heard, programs } = listener();
    const host = await readyNight(PLAN, { programs });
    await host.tap('y', 'Say it twice');
    await host.tap('Enter', 'Which languages');
    host.paste('estonian');
    await host.tap('Enter', "is not a language's code");
    for (let erased = 0; erased < 'tonian'.length; erased++) host.press('BSpace');
    await host.tap('Enter', 'Nicknames: Spanish');
    for (let row = 0; row < 5; row++) host.press('Down');
    await host.tap('Enter', 'Which ball');
    host.paste('1 El primero');
    await host.shows('Until now: 1 El galán');
    await host.tap('Enter', 'Say it twice');
    await host.tap('Escape', 'voice: nicknames');
    host.press('Space');
    await heard().toEqual(['-v es -s 175: El primero; B 1']);
  },
);

test("a voice's name reaches PowerShell as data", () => {
  const name = "Helena'; exit";
  const [{ command, env }] = programsFor({ language: 'es-ES', name, speed: 2, text: '' }, 'win32');
  expect(command.join(' ')).not.toContain('Helena');
  expect(env).toEqual({ TONGUE: 'es', VOICE: name, RATE: '6' });
});
