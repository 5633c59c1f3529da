import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Bingo } from '@parlour/engine/bingo';
import { MAX_FILE_BYTES } from '@parlour/engine/bingo/files/check';
import { expect, test } from 'vitest';
import { json, outcome, parlour, scratchFolder, start } from './parlour.ts';

const TICKET =
  '[[1,30,34,55,75],[10,16,40,50,67],[5,20,38,48,61],[4,26,43,49,70],[15,17,33,51,66]]';

test("the demonstration is the game of the seed's Bingo class", async () => {
  const bingo = new Bingo({ seed: 'a' });
  const drawn = bingo.drawNumbers();
  expect((await parlour('bingo --seed a')).stdout).toBe(
    `Winning numbers: ${drawn.join(' ')}\n${bingo}\nCorner game: no\nDiagonal game: no\nFull game: no\n`,
  );
  const wins = { corners: false, diagonals: false, full: false };
  expect(await json('bingo --seed a')).toEqual({
    ticket: bingo.board,
    drawn,
    wins,
    seed: 'a',
    format: 'lotto75',
  });
  expect((await parlour('bingo --balls 75')).stdout.match(/game: yes/g)).toHaveLength(3);
});

test("checking a seed's printed tickets finds its lottery's winners", async () => {
  const lottery = await json('bingo lottery --seed a --balls 45');
  const { stdout } = await parlour('bingo tickets --seed a --count 100 --json');
  const { tickets } = await json(`bingo check - --drawn ${lottery.drawn}`, stdout);
  const winners = tickets.flatMap(({ wins }, index) => (wins.corners ? [index + 1] : []));
  expect(winners.length).toBeGreaterThan(1);
  expect(lottery).toMatchObject({
    tickets: 100,
    winners: { corners: winners.length },
    serials: { corners: winners.slice(0, 20) },
  });
  expect((await parlour('bingo lottery --seed a --balls 45')).stdout).toContain(
    `Corner game: ${winners.length} winners (tickets ${winners[0]}, ${winners[1]}`,
  );
});

test('tickets are the same as text, CSV and JSON, and a made-up seed is told', async () => {
  const csv = await parlour('bingo tickets --count 2 --csv');
  const [, seed] = /--seed (\w+)/.exec(csv.stderr);
  const series = await json(`bingo tickets --count 2 --seed ${seed}`);
  expect(series).toMatchObject({
    format: 'lotto75',
    seed,
    tickets: [{ serial: 1 }, { serial: 2 }],
  });
  const numbers = series.tickets.map(({ serial, rows }) => [serial, ...rows.flat()]);
  const [header, ...lines] = csv.stdout.trimEnd().split('\n');
  expect(header).toMatch(/^serial,B1,I1,N1,G1,O1,B2,.*,O5$/);
  expect(lines).toEqual(numbers.map(String));
  const { stdout } = await parlour(`bingo tickets --count 2 --seed ${seed}`);
  expect(stdout.match(/\d+/g).map(Number)).toEqual(numbers.flat());
});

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
  ['-', Buffer.from(`\uFEFF${TICKET}`, 'utf16le'), 'save it as UTF-8'],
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
