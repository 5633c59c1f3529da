import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSeries } from '@parlour/engine/internal/bingo';
import fc from 'fast-check';
import { extractText } from 'unpdf';
import { expect, test, vi } from 'vitest';
import { parlour, scratchFolder } from './parlour.ts';
import { serveRooms } from './rooms.ts';

const letters = fc.constantFrom(...'aZ9 -"\'=õŽ', 'o\u0303');
const codes = fc
  .string({ unit: letters, maxLength: 64, size: 'max' })
  .filter((code) => parseSeries(code).ok);
const run = (args, ...more) => parlour([...args.split(' '), ...more], 'show 1\n');
const verify = 'bingo verify --card 1 --pattern full --drawn 1';

test('any accepted code gives one card on paper, in verify, in a night and in a room', async () => {
  const server = await serveRooms();
  const property = fc.asyncProperty(codes, async (code) => {
    const folder = scratchFolder();
    vi.stubEnv('PARLOUR_DATA', folder);
    const pdf = join(folder, 'cards.pdf');
    const [, verified, night, room] = await Promise.all([
      run('bingo tickets --count 1 --pdf', pdf, `--seed=${code}`),
      run(`${verify} --json`, `--seed=${code}`),
      run('bingo night --pattern full', `--series=${code}`),
      server.open('bingo', { series: code }),
    ]);
    const numbers = JSON.parse(verified.stdout).rows.flat();
    const [paper] = (await extractText(new Uint8Array(readFileSync(pdf)))).text;
    expect(paper.replace(/\s+/g, ' ')).toContain(numbers.join(' '));
    const needs = /Card 1 still needs (.*)\./.exec(night.stdout)[1].match(/\d+/g).map(Number);
    expect(needs).toEqual(numbers.toSorted((a, b) => a - b));
    await room.play('show 1');
    const { rows } = (await room.view()).shown.card;
    expect(rows.flat().map(({ number }) => number)).toEqual(numbers);
  });
  const examples = ['spring  fair', ' fair ', '', 'x'.repeat(64)].map((code) => [code]);
  await fc.assert(property, { seed: 1, numRuns: 7, examples, endOnFailure: true });
});

test.each([
  ['x'.repeat(65), 'The series code may have up to 64 characters.\n'],
  [
    'fa\u200bir',
    'The series code holds an invisible character (U+200B), which cannot be printed on a card.\n',
  ],
])('a code that cannot be printed is judged nowhere (%#)', async (code, stderr) => {
  const refusals = await Promise.all([
    run('bingo tickets --count 1 --pdf', join(scratchFolder(), 'cards.pdf'), `--seed=${code}`),
    run(verify, `--seed=${code}`),
    run('bingo night', `--series=${code}`),
  ]);
  for (const refusal of refusals) expect(refusal).toMatchObject({ code: 2, stderr });
});

test('verify names the format, and offers the other case', async () => {
  const { stdout, stderr } = await run(verify, '--seed=SPRING  FAIR');
  expect(stdout).toContain('Card 1 of series “SPRING  FAIR” is judged as 75-ball lotto (lotto75).');
  expect(stderr).toContain('If the card is not 75-ball lotto, give its --format.');
  expect(stderr).toContain('If it begins 5 25 38 49 62, the code is spring fair.');
  const printed = await run(`${verify} --json`, '--seed=spring  fair');
  expect(JSON.parse(printed.stdout)).toMatchObject({ format: 'lotto75' });
  expect(JSON.parse(printed.stdout).rows[0]).toEqual([14, 16, 39, 59, 75]);
});
