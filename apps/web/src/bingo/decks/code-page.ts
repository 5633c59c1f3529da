/** Windows' code pages by language, apart from the western one. */
const PAGES: Readonly<Record<string, readonly string[]>> = {
  'windows-1250': ['cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl'],
  'windows-1251': ['be', 'bg', 'mk', 'ru', 'uk'],
  'windows-1253': ['el'],
  'windows-1254': ['tr'],
  'windows-1257': ['et', 'lt', 'lv'],
};

/** The encoding of Excel's plain CSV on a computer in this locale. The file itself does not say. */
export function codePageOf(locale: string): string {
  const { language } = new Intl.Locale(locale);
  return Object.keys(PAGES).find((page) => PAGES[page]!.includes(language)) ?? 'windows-1252';
}
