import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { extractText } from 'unpdf';
import { expect, test, vi } from 'vitest';
import { json, parlour, scratchFolder, start } from './parlour.ts';

const pagesOf = async (file) => (await extractText(new Uint8Array(readFileSync(file)))).text;
const serialsOf = (text) => [...text.matchAll(/No\. (\d+)/g)].map(([, serial]) => Number(serial));
const tickets = (flags, file) => ['bingo', 'tickets', ...flags.split(' '), '--pdf', file];

test('the PDF holds the tickets of the seed, under its title', async () => {
  const file = join(scratchFolder(), 'cards.pdf');
  const flags = '--count 7 --seed friday --per-page 6 --paper letter --title Різдво';
  expect(await parlour(tickets(flags, file))).toEqual({
    code: 0,
    stdout: '',
    stderr: `Wrote 7 cards on 2 Letter pages to ${file}.\n`,
  });
  const pages = await pagesOf(file);
  const dealt = await json('bingo tickets --count 7 --seed friday');
  expect(pages.map(serialsOf)).toEqual([[1, 2, 3, 4, 5, 6], [7]]);
  expect(pages[1].replace(/\s+/g, ' ')).toContain(dealt.tickets[6].rows.flat().join(' '));
  expect(pages[1]).toContain('Різдво');
});

test('a fresh series code is on the cards and in the JSON', async () => {
  const file = join(scratchFolder(), 'cards.pdf');
  const { seed } = JSON.parse((await parlour(tickets('--count 1 --json', file))).stdout);
  expect((await pagesOf(file))[0]).toContain(`Series ${seed}`);
});

test.each([
  ['--serials 95,5-6', [[5, 6], [95]]],
  ['--from 9998 --count 3', [[9998, 9999], [10_000]]],
])('%s reprints those cards', async (flags, serials) => {
  const file = join(scratchFolder(), 'cards.pdf');
  await parlour(tickets(`${flags} --seed friday --format uk90 --large-print`, file));
  expect((await pagesOf(file)).map(serialsOf)).toEqual(serials);
});

test.each([
  ['--count 4 --title 🎉', 'The title holds "🎉" (U+1F389)'],
  ['--count 4 --per-page 3', 'must be 1, 2, 4 or 6'],
  ['--count 4 --from 9998', 'from 1 to 9,997'],
  ['--serials 1-4', 'A reprint needs --seed'],
  ['--seed a', "Required option '--count <number>'"],
])('%s is refused, and the earlier file stays', async (flags, message) => {
  const file = join(scratchFolder(), 'cards.pdf');
  writeFileSync(file, 'earlier');
  const { code, stderr } = await parlour(tickets(`${flags} --force`, file));
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(readFileSync(file, 'utf8')).toBe('earlier');
  expect(readdirSync(dirname(file))).toEqual(['cards.pdf']);
});

test('a name in .html gets a page for a browser, whose title may be in any script', async () => {
  const file = join(scratchFolder(), 'cards.HTML');
  const { stderr } = await parlour(tickets('--count 7 --seed a --title ビンゴ', file));
  expect(stderr).toBe(`Wrote 7 cards on 2 A4 pages to ${file}.\n`);
  const page = readFileSync(file, 'utf8');
  expect(page).toContain('>ビンゴ</text>');
  expect(serialsOf(page)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test('a missing folder and a layout without --pdf are refused', async () => {
  const file = join(scratchFolder(), 'missing/cards.pdf');
  expect((await parlour(tickets('--count 1', file))).stderr).toContain('cannot be written');
  expect((await parlour('bingo tickets --count 1 --per-page 2')).stderr).toContain('needs --pdf');
});

test('a kill at the first word of progress leaves the earlier file or a whole new one', async () => {
  const file = join(scratchFolder(), 'cards.pdf');
  writeFileSync(file, 'earlier');
  const child = start(tickets('--count 10000 --per-page 1 --seed a --force', file));
  const exit = once(child, 'exit');
  const [word] = await once(child.stderr, 'data');
  child.kill('SIGKILL');
  await exit;
  expect(String(word)).toMatch(/^(Making cards: \d+%|Wrote 10,000 cards)/);
  expect(readFileSync(file, 'latin1')).toMatch(/^earlier$|%%EOF\n$/);
});

test("a night's books are printed without a screen, and a page's series rebuilds it", async () => {
  const [file, again] = ['books.pdf', 'again.pdf'].map((name) => join(scratchFolder(), name));
  const night = 'bingo night --books 5 --cards 2 --series fair --game uk90 --game speed30';
  const { code, stderr } = await parlour([...night.split(' '), '--pdf', file]);
  expect(code).toBe(0);
  expect(stderr).toContain('Wrote 5 books of 2 pages on 4 A4 sheets');
  expect(stderr).toContain('bingo tickets --format speed30 --seed fair --serials 6-7');
  await parlour([...night.split(' '), '--serials', '5', '--pdf', again]);
  const { tickets } = await json('bingo tickets --format speed30 --seed fair-2 --count 5');
  for (const sheets of [await pagesOf(file), await pagesOf(again)]) {
    expect(sheets.at(-1).replace(/\s+/g, ' ')).toContain(tickets[4].rows.flat().join(' '));
    expect(sheets.at(-1)).toContain('Series fair-2');
  }
});

test("a deck's cards are those of its JSON, and its caller's sheet follows unless refused", async () => {
  const file = join(scratchFolder(), 'cards.pdf');
  const flags = '--deck animals --size 3 --count 2 --seed a';
  const { stdout, stderr } = await parlour(tickets(`${flags} --json`, file));
  expect(stderr).toMatch(/2 cards on 1 A4 page plus the caller's sheet.*printed as their names/s);
  const { series, tickets: dealt } = JSON.parse(stdout);
  const [cards, sheet] = (await pagesOf(file)).map((text) => text.replace(/\s+/g, ' '));
  expect(cards).toMatch(new RegExp([series, 'No\\. 2', ...dealt[1].rows.flat()].join(' ?')));
  expect(sheet).toContain("Animals · Caller's sheet");
  await parlour(tickets(`${flags} --no-caller-sheet --force`, file));
  expect(await pagesOf(file)).toHaveLength(1);
});

test("a night tells how to print a later game's deck, which it holds itself", async () => {
  const folder = scratchFolder();
  vi.stubEnv('PARLOUR_DATA', join(folder, 'data'));
  const plan = ['--cards', '3', '--game', 'uk90', '--game', 'deck=capitals 4x4'];
  const { stderr } = await parlour(['bingo', 'night', ...plan, '--pdf', join(folder, 'first.pdf')]);
  const [, command] = /^parlour (bingo night .* --for-game 2) --pdf/m.exec(stderr);
  const file = join(folder, 'second.pdf');
  await parlour([...command.split(' '), '--pdf', file]);
  const [cards, sheet] = await pagesOf(file);
  expect([serialsOf(cards), cards.split('\n')[0]]).toEqual([[1, 2, 3], 'Capitals of Europe']);
  expect(sheet).toMatch(/Estonia\s+Answer: Tallinn/);
});
