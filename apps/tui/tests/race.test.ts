import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parlour, scratchFolder } from './parlour.ts';

test('a race plays as lines, and is the same as in the browser', async () => {
  const moves = `63 b 99 ${'n '.repeat(29)}\n63 66 62 71 67 cards bingo\ny\n`;
  const { stdout, stderr, code } = await parlour('bingo race --seed a', moves);
  expect([code, stderr]).toEqual([0, '"99" is not on your cards.\n']);
  expect(stdout).toMatch(/Call 1: G 57 \(to go: Fox 4, Owl 4\).*False call!.*Call 30: O 71/s);
  expect(stdout).toMatch(/Call it!.*\[63\].*You won on call 30\..*Fox was complete too.*35\.2%/s);
  expect(stdout.match(/^Call 1:/gm)).toHaveLength(2);
});

test('a question’s answer comes with the next', async () => {
  const { stdout } = await parlour('bingo race --deck times-tables --size 3 --seed a', 'next');
  const [, left, right] = /Call 1: (\d+) × (\d+)/.exec(stdout)!;
  expect(stdout).toContain(`${left} × ${right} → ${Number(left) * Number(right)}\nCall 2: `);
});

test('an item that looks like a command is marked', async () => {
  const deck = join(scratchFolder(), 'letters.txt');
  writeFileSync(deck, [...'abcdefgn', 'next'].join('\n'));
  const moves = 'b\nn\nmark next\ncards\nnext\nquit\nnext';
  const { stdout, stderr } = await parlour(`bingo race --deck ${deck} --cards 1`, moves);
  expect(stderr).toBe('');
  expect(stdout).toContain('Put “mark” before');
  expect(stdout.match(/(?<=\[ *)\w+/g)!.sort()).toEqual(['b', 'n', 'next']);
  expect(stdout.match(/^Call \d/gm)).toEqual(['Call 1', 'Call 2']);
});

test.each([
  ['--cards 7', 'from 1 to 6'],
  ['--pace warp', 'manual, relaxed, steady or quick'],
  ['--size 3', '--deck'],
])('%s is refused', async (flags, cause) => {
  const { code, stderr } = await parlour(`bingo race ${flags}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
