import { say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { prizesOf } from './config.ts';
import { namePrize } from './words.ts';

afterEach(() => loadLanguage('en'));

test.each([
  ['en', 'corners', 'the four corners'],
  ['en', 'two-lines', 'two lines'],
  ['en', 'two-stamps', 'two stamps'],
  ['en', 'one-diagonal', 'one diagonal'],
  ['en', 'letter-t', 'the letter T'],
  ['en', 'XX/XX anywhere', 'your own pattern'],
  ['et', 'corners', 'nurkademäng'],
  ['et', 'XX/XX anywhere', 'oma muster'],
  ['es', 'crazy-l', 'letra L loca'],
])('in %s, a ticket with %s wins %s', async (language, pattern, name) => {
  await loadLanguage(language);
  expect(say(namePrize(prizesOf({ format: 'us75', pattern })[0]))).toBe(name);
});
