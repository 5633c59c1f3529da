import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { LINKS, openLink } from '../tests/links.ts';
import { bingoInvitation } from './bingo/config.ts';
import { formatCommand, formatLink } from './share.ts';
import { nextSeed } from './next-seed.ts';

const format = 'lotto75';

test.each(['', "Gran's 80th", 'a&b=c #1+2', '$HOME `echo x` *', 'õun 🎲'])(
  'the seed %j survives a link and a shell',
  (seed) => {
    const invitation = bingoInvitation({ format, balls: 35 }, seed);
    expect(new URL(formatLink(invitation), 'http://localhost').searchParams.get('seed')).toBe(seed);
    const script = `parlour() { printf %s "$# $3"; }; ${formatCommand(invitation)}`;
    expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`3 ${seed}`);
  },
);

test('a seed with a control character is spelt out in a command', () => {
  const invitation = bingoInvitation({ format, balls: 35 }, "a\t'");
  expect(formatCommand(invitation)).toBe(String.raw`parlour bingo --seed $'a\x09\x27'`);
});

test.each(LINKS)('$link is frozen', ({ link, command, config, seed }) => {
  const opened = openLink(link);
  expect([opened.config.value, opened.seed]).toEqual([config, seed]);
  const invitation = opened.invite(config, seed);
  expect(formatLink(invitation)).toBe(link);
  if (command) expect(formatCommand(invitation)).toBe(command);
});

test("the next round's seed is frozen", () => {
  expect(nextSeed('parlour')).toBe('bv1wwmynr3p4pxny');
});
