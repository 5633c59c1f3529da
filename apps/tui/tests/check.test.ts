import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '@parlour/engine/bingo/files/check';
import { expect, test } from 'vitest';
import { outcome, parlour, scratchFolder, start } from './parlour.ts';

const TICKET =
  '[[1,30,34,55,75],[10,16,40,50,67],[5,20,38,48,61],[4,26,43,49,70],[15,17,33,51,66]]';
const CSV = `${JSON.parse(TICKET).join('\n')}\n`;

test('a file saved on Windows is checked against a draw', async () => {
  const file = join(scratchFolder(), 'my ticket.json');
  writeFileSync(file, `\uFEFF${TICKET.replaceAll('],', '],\r\n')}\r\n`);
  const { stdout, code } = await parlour(['bingo', 'check', file, '--drawn', '1 75, 15']);
  expect(stdout).toContain('Ticket 1: valid\n  Corner game: Needs 66\n');
  expect(code).toBe(0);
});

test('an invalid ticket is a well-formed no', async () => {
  const input = `[${TICKET},${TICKET.replace('75', '76')}]`;
  const { stdout, code } = await parlour('bingo check - --json', input);
  expect(JSON.parse(stdout).tickets).toEqual([
    { valid: true },
    { valid: false, code: 'out-of-range', problem: 'Row 1, column 5: 76 is outside 61–75.' },
  ]);
  expect(code).toBe(1);
});

test.each([
  ['no-such-file.json', '', '"no-such-file.json" cannot be read: no such file or directory.'],
  ['.', '', 'it is a folder'],
  ['-', '', 'The file is empty.'],
  ['-', '[[1,', 'not valid JSON'],
  ['- --drawn 5,5', TICKET, 'Ball 5 is listed twice.'],
])('unreadable input %#: check %s', async (args, input, cause) => {
  const { stdout, stderr, code } = await parlour(`bingo check ${args} --json`, input);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain(cause);
});

test('input is read up to the limit, and refused past it without waiting for its end', async () => {
  expect((await parlour('bingo check -', TICKET.padEnd(MAX_FILE_BYTES))).code).toBe(0);
  const child = start('bingo check -');
  child.stdin.write(TICKET.padEnd(MAX_FILE_BYTES + 1));
  const stderr = 'The input is over the limit of 8 MiB.\n';
  expect(await outcome(child)).toEqual({ stdout: '', stderr, code: 2 });
});

test('balls without quotes are read on either side of the file, and a summary ends the check', async () => {
  const file = join(scratchFolder(), 'tickets.csv');
  writeFileSync(file, CSV + CSV.replace('75', '76'));
  const after = await parlour(['bingo', 'check', file, '--drawn', '1', '75,', '15', '66']);
  expect(after.stdout).toContain('Corner game: Won on call 4\n');
  expect(after.stdout).toMatch(
    /\nRead 2 tickets as lotto75: 1 valid, 1 invalid; 1 winner after 4 balls.\n$/,
  );
  expect(await parlour(['bingo', 'check', '--drawn', '1', '75', '15', '66', file])).toEqual(after);
});

test('a pattern is refused without a draw to judge it on', async () => {
  const { stdout, stderr, code } = await parlour('bingo check - --pattern line', CSV);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain('--pattern needs --drawn');
});
