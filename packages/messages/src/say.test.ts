import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { FORMATTERS, joinList } from './formatters.ts';
import { decimal, figure, formatDate, inEnglish, list, lower, phrase, say } from './index.ts';
import { findLanguage } from './languages.ts';
import { loadLanguage } from './load.ts';
import { voiceWords } from './voice.ts';

afterEach(() => loadLanguage('en'));

const REFUSAL = phrase('input.must-be', {
  what: phrase('format.subject'),
  wanted: list([phrase('input.whole-number', { low: 1, high: 20_000 }), false, 'ocho'], 'or'),
  given: '"{x}"',
});

test.each([
  ['en', 'The format must be a whole number from 1 to 20,000 or ocho, not "{x}".'],
  ['et', 'Formaat peab olema täisarv vahemikus 1–20\u00a0000 või ocho, mitte "{x}".'],
  ['es', 'El formato debe ser un número entero de 1 a 20.000 u ocho, no "{x}".'],
])(
  'a phrase that has been through JSON is said in %s, and its English stays',
  async (language, said) => {
    await loadLanguage(language);
    expect(say(JSON.parse(JSON.stringify({ ...REFUSAL, message: inEnglish(REFUSAL) })))).toBe(said);
    expect(inEnglish(REFUSAL)).toMatch(/^The format must be a whole number from 1 to 20,000 or/);
  },
);

test('numbers, dates and titles follow the language', async () => {
  await loadLanguage('et');
  expect(say(list([decimal(5.213, 2), figure(0.5, { style: 'percent' })], ' · '))).toBe(
    '5,21 · 50%',
  );
  expect(formatDate(Date.UTC(2026, 1, 24, 12), { day: 'numeric', month: 'long' })).toBe(
    '24. veebruar',
  );
  expect(say(lower(phrase('pattern.name.letter', { letter: 'T' })))).toBe('täht T');
});

test('a problem without a known id is shown by its message', async () => {
  await loadLanguage('es');
  expect(say({ message: 'Your turn.' })).toBe('Your turn.');
  expect(say({ id: 'from.a-newer-server', message: 'Not yet.' })).toBe('Not yet.');
});

test("English's own counts and lists are those of Intl", () => {
  const [numbers, plurals] = [new Intl.NumberFormat('en-GB'), new Intl.PluralRules('en-GB')];
  const counts = fc.oneof(
    fc.nat(3),
    fc.maxSafeNat(),
    fc.double({ min: 0.01, max: 1e6, noNaN: true }),
  );
  fc.assert(
    fc.property(counts, (count) => {
      expect(FORMATTERS.getNumberFormat('en-GB').format(count)).toBe(numbers.format(count));
      expect(FORMATTERS.getPluralRules('en-GB').select(count)).toBe(plurals.select(count));
    }),
    { seed: 1 },
  );
  for (const items of [[], ['a'], ['a', 'b'], ['a', 'b', 'c']]) {
    expect(joinList('en-GB', items, 'and')).toBe(new Intl.ListFormat('en-GB').format(items));
  }
});

test("a system's locale names a language, or none", () => {
  const tags = ['et_EE.UTF-8', 'es-419', 'EN', 'C.UTF-8', 'eu_ES', ''];
  expect(tags.map(findLanguage)).toEqual(['et', 'es', 'en', undefined, undefined, undefined]);
});

test("a voice has its own language's words, whatever the reader's", async () => {
  await loadLanguage('et');
  expect(voiceWords('es-MX').mark('22')).toBe('Marquen el 22');
  expect(voiceWords('de')).toBeUndefined();
});
