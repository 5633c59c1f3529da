import type { FormatOptions } from 'icu-minify/format';

const made = new Map<string, unknown>();

/** Making a formatter takes far longer than using it. */
function intl<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
  locale: Intl.LocalesArgument,
  options?: Options,
): Formatter {
  const key = JSON.stringify([Kind.name, locale, options]);
  if (!made.has(key)) made.set(key, new Kind(locale as string, options));
  return made.get(key) as Formatter;
}

// The first use of `Intl` costs Node 15 ms, half of what a command may add to its start. So English
// does without it for counts and lists, and a test holds these to what `Intl` gives.
const ENGLISH = 'en-GB';

const ENGLISH_NUMBERS = {
  format: (number: number | bigint) =>
    typeof number === 'bigint' || Number.isSafeInteger(number)
      ? String(number).replace(/\B(?=(\d{3})+$)/g, ',')
      : intl(Intl.NumberFormat, ENGLISH).format(number),
} as Intl.NumberFormat;

const ENGLISH_PLURALS = { select: (count) => (count === 1 ? 'one' : 'other') } as Intl.PluralRules;

export const FORMATTERS: FormatOptions['formatters'] = {
  getDateTimeFormat: (locale, options) => intl(Intl.DateTimeFormat, locale, options),
  getNumberFormat: (locale, options) =>
    locale === ENGLISH && !options ? ENGLISH_NUMBERS : intl(Intl.NumberFormat, locale, options),
  getPluralRules: (locale, options) =>
    locale === ENGLISH && options?.type !== 'ordinal'
      ? ENGLISH_PLURALS
      : intl(Intl.PluralRules, locale, options),
};

export function joinList(locale: string, items: readonly string[], joiner: 'and' | 'or'): string {
  if (locale === ENGLISH) {
    return items.length < 2
      ? items.join('')
      : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
  }
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return intl(Intl.ListFormat, locale, { type }).format(items);
}
