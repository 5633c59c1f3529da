import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bingoInvitation } from './bingo/config.ts';
import { lotteryInvitation } from './bingo/lottery-config.ts';
import { bullsInvitation } from './bulls-and-cows/config.ts';
import { RULE_SETS } from './bulls-and-cows/rules.ts';
import { formatCommand, formatLink, nextSeed } from './share.ts';

const format = 'lotto75';

test.each([
  ['/bulls?seed=x', 'bulls --seed x', bullsInvitation(RULE_SETS.classic, 'x')],
  [
    '/bulls?rules=moo&challenge=p1netex577',
    'bulls --rules moo --challenge p1netex577',
    bullsInvitation({ ...RULE_SETS.moo, secret: '0123' }, 'x'),
  ],
  [
    '/bulls?length=3&symbols=4&repeats=true&seed=x',
    'bulls --length 3 --symbols 4 --repeats --seed x',
    bullsInvitation({ length: 3, symbols: 4, repeats: true }, 'x'),
  ],
  ['/bingo?seed=x', 'bingo --seed x', bingoInvitation({ format, balls: 35 }, 'x')],
  [
    '/bingo/lottery?tickets=5&balls=60&seed=x',
    'bingo lottery --tickets 5 --balls 60 --seed x',
    lotteryInvitation({ format, balls: 60, tickets: 5 }, 'x'),
  ],
])('%s is `parlour %s`', (link, command, invitation) => {
  expect(formatLink(invitation)).toBe(link);
  expect(formatCommand(invitation)).toBe(`parlour ${command}`);
});

test.each(['', "Gran's 80th", 'a&b=c #1+2', '$HOME `echo x` *', 'õun 🎲'])(
  'the seed %j survives a link and a shell',
  (seed) => {
    const invitation = bingoInvitation({ format, balls: 35 }, seed);
    expect(new URL(formatLink(invitation), 'http://localhost').searchParams.get('seed')).toBe(seed);
    const script = `parlour() { printf %s "$# $3"; }; ${formatCommand(invitation)}`;
    expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`3 ${seed}`);
  },
);

test("the next round's seed is frozen", () => {
  expect(nextSeed('parlour')).toBe('bv1wwmynr3p4pxny');
});
