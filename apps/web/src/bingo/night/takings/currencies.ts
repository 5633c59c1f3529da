import currencyOf from 'country-to-currency';

/** The currency of the country that the browser's language names, or is most spoken in. */
export function guessCurrency(): string {
  const byCountry: Readonly<Record<string, string>> = currencyOf;
  try {
    return byCountry[new Intl.Locale(navigator.language).maximize().region!] ?? 'EUR';
  } catch {
    // Some systems give a language that is no valid tag, such as `en-US@posix`.
    return 'EUR';
  }
}

/** Every country's currency, and the chosen one, in the order of their names. */
export function listCurrencies(chosen: string): { code: string; name: string }[] {
  const locale = document.documentElement.lang;
  const names = new Intl.DisplayNames(locale, { type: 'currency' });
  return [...new Set([...Object.values(currencyOf), chosen])]
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .map(({ code, name }) => ({ code, name: name[0]!.toUpperCase() + name.slice(1) }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}
