import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { isYes } from './answers.ts';

afterEach(() => loadLanguage('en'));

test.each([
  ['en', ['y', ' YES '], ['', 'n', 's', 'jah']],
  ['et', ['y', 'yes', 'j', 'Jah'], ['', 'n', 'ei', 's']],
  ['es', ['y', 's', 'Sí', 'si', 'si\u0301'], ['', 'no', 'j']],
] as const)('%s takes its own yes as well as the English', async (language, yes, no) => {
  await loadLanguage(language);
  expect(yes.filter((answer) => !isYes(answer))).toEqual([]);
  expect(no.filter((answer) => isYes(answer))).toEqual([]);
});
