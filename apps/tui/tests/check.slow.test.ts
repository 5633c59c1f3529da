import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '@parlour/engine/internal/bingo';
import { LANGUAGE_CODES } from '@parlour/messages/languages';
import { extractText } from 'unpdf';
import { describe, expect, test } from 'vitest';
import { json, outcome, parlour, scratchFolder, start } from './parlour.ts';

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

test("a table that has lost its first tickets still names the lottery's winners", async () => {
  const { drawn, serials } = await json('bingo lottery --seed a');
  const { stdout } = await parlour('bingo tickets --seed a --count 100 --csv');
  const table = stdout.replace('serial', 'Ticket').split('\n').toSpliced(1, 10).join('\n');
  const { tickets } = await json(`bingo check - --drawn ${drawn}`, table);
  expect(serials.corners).toEqual([14, 55, 61]);
  expect(tickets.filter(({ wins }) => wins.corners).map(({ label }) => label)).toEqual([
    '14',
    '55',
    '61',
  ]);
});

test('labels, holders and remarks are in the report and in the JSON', async () => {
  const text = Buffer.from(`\uFEFFCard 7: Õie\n${CSV}Card 7\n${CSV}`, 'utf16le');
  const remark = 'More than one ticket has the label "7".';
  expect((await parlour('bingo check -', text)).stdout).toContain(
    `Ticket 7 (Õie): valid\nTicket 7: valid\n${remark}\n`,
  );
  expect(await json('bingo check -', text)).toEqual({
    format: 'lotto75',
    tickets: [
      { label: '7', holder: 'Õie', valid: true },
      { label: '7', valid: true },
    ],
    remarks: [remark],
  });
});

test.each(['lotto75', 'us75', 'uk90', 'shutter80', 'speed30'])(
  'a plain %s game, and the text of printed cards, are read back',
  async (format) => {
    const game = `--format ${format} --seed a`;
    const { wins, drawn } = await json(`bingo ${game}`);
    const { stdout } = await parlour(`bingo ${game} --plain`);
    expect(await json('bingo check -', stdout)).toMatchObject({ format, tickets: [{ wins }] });

    const pdf = join(scratchFolder(), 'cards.pdf');
    const cards = `bingo tickets ${game} --from 17 --count 3`;
    await parlour(`${cards} --pdf ${pdf}`);
    const { text } = await extractText(new Uint8Array(readFileSync(pdf)));
    // The library joins a card's last row to the next card's title, where a viewer breaks the line.
    const copied = text.join('\n').replaceAll('Good luck!', '\n$&');
    const checked = await json(`bingo check - --drawn ${drawn}`, copied);
    expect(checked.tickets.map(({ label }) => label)).toEqual(['17', '18', '19']);
    expect(checked).toEqual(
      await json(`bingo check - --drawn ${drawn}`, (await parlour(cards)).stdout),
    );
  },
);

test.each([
  '--format us75 --pattern x',
  '--format us75 --pattern letter-c',
  '--pattern corners',
  '--format uk90',
  '--format uk90 --pattern full',
])('a plain game with %s is judged on what it was played for', async (flags) => {
  const game = `bingo --seed friday ${flags}`;
  const { wins } = await json(game);
  const checked = await json('bingo check -', (await parlour(`${game} --plain`)).stdout);
  expect(checked.tickets[0].wins).toEqual(wins);
  expect(checked.remarks ?? []).toEqual([]);
});

test('a plain game does not show a pattern of its own, so it is asked for', async () => {
  const pattern = '--pattern X.X/.X./X.X';
  const { stdout } = await parlour(`bingo --format speed30 ${pattern} --seed a --plain`);
  expect((await parlour('bingo check -', stdout)).stderr).toContain('does not show the pattern');
  expect((await parlour(`bingo check - ${pattern}`, stdout)).code).toBe(0);
});

describe.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('what is printed in %s', (code) => {
  test.each(['--format us75', '--format uk90', '--format us75 --pattern kite', '--pattern full'])(
    'is read back from a plain game with %s',
    async (flags) => {
      const game = `bingo --seed friday ${flags}`;
      const { wins } = await json(game);
      const { stdout } = await parlour(`${game} --plain --lang ${code}`);
      const checked = await json('bingo check -', stdout);
      expect(checked.tickets[0].wins).toEqual(wins);
      expect(checked.remarks).toBeUndefined();
    },
  );
});

test.each(['et', 'es'])('the text of cards printed in %s is read back in English', async (code) => {
  for (const format of ['us75', 'uk90']) {
    const pdf = join(scratchFolder(), 'cards.pdf');
    const cards = `bingo tickets --format ${format} --seed a --from 17 --count 3`;
    await parlour(`${cards} --title Fiesta --pdf ${pdf} --lang ${code}`);
    const { text } = await extractText(new Uint8Array(readFileSync(pdf)));
    expect(await json('bingo check -', text.join('\n').replaceAll('Fiesta', '\n$&'))).toEqual(
      await json('bingo check -', (await parlour(cards)).stdout),
    );
  }
});

test('the report is in the language asked for, and its JSON stays English', async () => {
  const input = `Pilet 7\n${CSV}Pilet 7\n${CSV.replace('75', '76')}`;
  const { stdout } = await parlour('bingo check - --drawn 1,75,15 --lang et', input);
  expect(stdout).toContain('Pilet 7: korras\n  Nurkademäng: Puudub 66\n');
  expect(await json('bingo check - --lang et', input)).toEqual(await json('bingo check -', input));
});
