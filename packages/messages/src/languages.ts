/** Each language by the name of its catalogue: what it calls itself, and its locale for `Intl`. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  et: { name: 'Eesti', locale: 'et' },
  es: { name: 'Español', locale: 'es' },
} as const;

/** English with accents and 40% longer, which shows up text that is hard-coded or has no room. */
export const PSEUDO = 'qps';

export type Language = keyof typeof LANGUAGES | typeof PSEUDO;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as readonly (keyof typeof LANGUAGES)[];

export function localeOf(language: Language): string {
  return LANGUAGES[language === PSEUDO ? 'en' : language].locale;
}

/** The language of a tag such as `es-MX` or `et_EE.UTF-8`, if there is a catalogue for it. */
export function findLanguage(tag: string): Language | undefined {
  const full = tag.trim().toLowerCase().replaceAll('_', '-').split(/[.@]/)[0]!;
  const known = [...LANGUAGE_CODES, PSEUDO as Language];
  const named = (code?: string): Language | undefined =>
    known.find((language) => language.toLowerCase() === code);
  return named(full) ?? named(full.split('-')[0]);
}
