import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCommand, formatLink } from '../../src/share.ts';
import { LINKS, openLink } from '../links.ts';
import { anyKey, forAll, slips, valueOf } from './tools.ts';

/** Any text that a command line or an address can carry. */
const seed = fc
  .string({
    unit: fc.oneof(
      anyKey,
      fc.constantFrom(...'&+%?$`\\!~*'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
  })
  .map((text) => text.toWellFormed().replaceAll('\0', ''));

test('a link that was edited is refused, or gives a game whose own link gives it again', () => {
  const link = fc.constantFrom(...LINKS.map(({ link }) => link));
  const edited = fc
    .tuple(link, fc.array(link, { maxLength: 1 }), slips(2))
    .map(([link, more, slip]) => {
      const [path, query] = link.split('?');
      return `${path}?${slip([query, ...more.map((other) => other.split('?')[1])].join('&'))}`;
    });
  forAll(fc.tuple(edited, seed), 600, ([link, seed]) => {
    const { config, invite } = openLink(link);
    if (!valueOf(config)) return;
    const invitation = invite(config.value, seed);
    const again = openLink(formatLink(invitation));
    expect(again.config).toEqual(config);
    expect(again.seed).toBe('seed' in invitation.options ? seed : undefined);
  });
});

// `npm test` asks for no more than Node; CI's machine has Bash.
const withBash = test.skipIf(spawnSync('bash', ['-c', '']).error);

withBash('a command is printable, and hands its seed to the program unchanged', () => {
  forAll(fc.array(seed, { minLength: 100, maxLength: 100 }), 3, (seeds) => {
    const commands = seeds.map((seed) => formatCommand({ path: ['bingo'], options: { seed } }));
    expect(commands.join('')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    const script = ['parlour() { printf "%s\\0" "$# $3"; }', ...commands].join('\n');
    const heard = execFileSync('bash', ['-c', script], { encoding: 'utf8' });
    expect(heard.split('\0')).toEqual([...seeds.map((seed) => `3 ${seed}`), '']);
  });
});
