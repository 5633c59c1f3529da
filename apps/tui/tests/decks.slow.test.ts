import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { BIN, json, outcome, parlour, scratchFolder, start } from './parlour.ts';
import { serveRooms } from './rooms.ts';

const WORDS = ['cat', 'dog', 'owl', 'fox', 'hen', 'Piñata 🎉', 'I’m late', 'Well, yes', '=1+1'];
const SQUARES = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => `${n} × ${n};${n * n}`);

function fileOf(name: string, content: string | Buffer) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}
const words = (more: string[] = []) => fileOf('words.txt', [...WORDS, ...more].join('\n'));
const quiz = () => fileOf('quiz.csv', ['Question;Answer', ...SQUARES].join('\r\n'));

beforeEach(() => void vi.stubEnv('PARLOUR_DATA', scratchFolder()));

test('a list as Windows saves it gives the cards of a clean one, and says what it left out', async () => {
  const lines = ['Words', '', ...[...WORDS, 'CAT'].map((word, at) => `${at + 1}. ${word}`)];
  const kept = fileOf('kept.txt', Buffer.from(`\uFEFF${lines.join('\r\n')}`, 'utf16le'));
  const deal = (deck) => parlour(`bingo tickets --deck ${deck} --count 2 --seed a --json`);
  const [clean, untidy] = await Promise.all([deal(words()), deal(kept)]);
  expect(untidy.stdout).toBe(clean.stdout);
  expect(untidy.stderr).toMatch(/header.*numbering.*duplicate.*every card holds the same/s);
  expect(JSON.parse(clean.stdout).tickets[0].rows.flat().sort()).toEqual(WORDS.toSorted());
});

test('a deck is the same by its name, its file and its link', async () => {
  const file = join(scratchFolder(), 'quiz.deck');
  const { name, link, items } = await json(`bingo decks ${quiz()} --save --link --export ${file}`);
  expect([name, items[0]]).toEqual(['quiz', { face: '4', questions: ['2 × 2'] }]);
  for (const deck of await Promise.all([name, file, link].map((one) => json(`bingo decks ${one}`))))
    expect(deck.items).toEqual(items);
});

test('cards are verified by their texts, and by the deck that they were made from', async () => {
  await parlour(`bingo decks ${words()} --save`);
  const { series, tickets, fingerprint } = await json(
    'bingo tickets --deck words --count 1 --free',
  );
  const faces = tickets[0].rows.flat().filter(Boolean);
  const drawn = faces.map((face) => `"${face.replace('’', "'")}"`).join();
  const verify = (deck, texts = drawn) =>
    parlour([
      ...`bingo verify --deck ${deck} --free --seed ${series} --card 1 --pattern full --drawn`.split(
        ' ',
      ),
      texts,
    ]);

  const edit = await parlour(`bingo decks ${words(['elk'])} --save --force`);
  expect(edit.stderr).toContain(`kept for them as "words@${fingerprint}"`);
  const old = `words@${fingerprint}`;
  expect(
    await Promise.all([verify(old), verify(old, 'cat'), verify(old, 'Well, yes'), verify('words')]),
  ).toMatchObject([
    { code: 0, stdout: expect.stringContaining('won on call 8') },
    { code: 1, stdout: expect.stringContaining('still needs') },
    { code: 2, stderr: expect.stringContaining('put it in double quotes') },
    { code: 2, stderr: expect.stringContaining('it has been edited') },
  ]);
});

test('verify warns of a deck’s series that is judged as numbers', async () => {
  const { stderr } = await parlour(
    'bingo verify --seed a@0123abcd --card 1 --pattern line --drawn 1',
  );
  expect(stderr).toContain('give its deck with --deck');
});

test.each([
  ['--size 4', WORDS.join('\n'), 'needs 16 items, and the deck has 9: add 7 more'],
  ['--format us75', WORDS.join('\n'), 'give only one'],
  ['', Array.from({ length: 1001 }, (_, n) => `w${n}`).join('\n'), 'at most 1,000 items'],
  ['', 'cat\n\x1B[2Jdog', 'line 2 holds an invisible control character'],
])('a deck is refused by its cause, %#', async (flags, list, cause) => {
  const refusal = await parlour(`bingo tickets --count 1 --deck - ${flags}`, list);
  expect(refusal).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a quiz in a room keeps each answer from a guest until it is revealed, and is audited', async () => {
  const { origin } = await serveRooms();
  const host = (input: string) => parlour(`bingo night --deck ${deck} --server ${origin}`, input);
  const deck = quiz();
  const link = /Guests join at (\S+)/.exec((await host('')).stdout)![1];
  const elsewhere = { PARLOUR_DATA: scratchFolder() };
  const guest = (input: string) => {
    const child = start(`join ${link} --name Ann`, BIN, elsewhere);
    child.stdin.end(input);
    return outcome(child);
  };
  await guest('quit');

  const [, number] = /Call 1: (\d+) ×/.exec((await host('call')).stdout)!;
  const answer = Number(number) ** 2;
  const asked = (await guest('auto\ncards\nquit')).stdout;
  expect(asked).toContain(`Call 1: ${number} × ${number}`);
  expect(asked).not.toContain('[');
  expect((await host('reveal')).stdout).toContain(`Answer 1: ${answer}\n`);
  expect((await guest('auto\ncards\nquit')).stdout).toContain(`[${answer}]`);

  await host('call\nreveal\n'.repeat(8));
  await guest('bingo\nquit');
  const file = join(scratchFolder(), 'night.json');
  expect((await host(`close\nexport ${file}`)).stdout).toContain('won by Ann');
  expect(await parlour(`bingo audit ${file}`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('9 calls: agrees'),
  });
});

test('with no caller, the host accepts marks that make the pattern', async () => {
  const flags = '--deck meeting --size 3';
  const [row] = (await json(`bingo tickets ${flags} --count 1 --seed a`)).tickets[0].rows;
  const accept = (faces) => `accept 1 ${faces.map((face) => `"${face}"`).join()} by Ann`;
  const moves = ['claim 1', accept(row.slice(1)), accept(row)].join('\n');
  const { stdout, stderr } = await parlour(
    `bingo night ${flags} --no-caller --cards 2 --series a`,
    moves,
  );
  expect(stderr).toMatch(/"accept" awards the prize.*still needs/s);
  expect(stdout.match(/Line: won by Ann/g)).toHaveLength(1);
});
