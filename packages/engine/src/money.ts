import { figure, phrase, type Words } from '@parlour/messages';
import { mustBe } from './input.ts';
import { fail, ok, type Result } from './result.ts';
import { quoted } from './words.ts';

// Money is a whole number of a currency's minor units, such as cents. Stored moves hold sums as
// they were typed, so these tables are fixed here: those of `Intl` change between versions.

/** The ISO 4217 currencies whose minor unit is not a hundredth. */
const NO_PLACES = /BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF/;
const THREE_PLACES = /BHD|IQD|JOD|KWD|LYD|OMR|TND/;

/** The signs that say which currency is meant. Many share the others. */
const SIGNS: Readonly<Record<string, string>> = { EUR: '€', GBP: '£', INR: '₹', USD: '$' };

/** What people write for their own currency, besides its sign and its code. */
const NAMES: Readonly<Record<string, string>> = {
  EUR: 'euros?|eurot|e',
  GBP: 'pounds?|quid',
  'USD CAD AUD NZD SGD': 'dollars?|dólares|bucks|(?:US|C|A|NZ|S)\\$',
  'INR PKR LKR NPR': 'rupees?|rs\\.?',
  'MXN ARS CLP COP UYU DOP PHP': 'pesos?',
  'SEK NOK DKK ISK': 'kr\\.?',
  BRL: 'reais|R\\$',
  CHF: 'fr\\.?',
  CZK: 'kč',
  HUF: 'ft',
  PLN: 'zł',
  RON: 'lei',
  ZAR: 'rand|r',
};

/** In minor units. It is far above any real price or prize, and far below where sums lose digits. */
const MOST = 10 ** 10;

/** Digits with one kind of separator between their groups, Indian ones too, and then any decimals. */
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}([.,' ’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](?<fraction>\d*|-))?$/;
const PLAIN = /^(?<whole>\d*)(?:[.,](?<fraction>\d*|-))?$/;

function placesOf(currency: string): number {
  return NO_PLACES.test(currency) ? 0 : THREE_PLACES.test(currency) ? 3 : 2;
}

export function parseCurrency(input: unknown): Result<string> {
  const code = typeof input === 'string' ? input.trim().toUpperCase() : '';
  if (/^[A-Z]{3}$/.test(code)) return ok(code);
  return fail(
    'bad-currency',
    mustBe(phrase('money.subject.currency'), phrase('money.currency-code'), input),
  );
}

/** Whether a text is meant as a sum and nothing more, although it may be a faulty one. */
export function looksLikeMoney(text: string, currency: string): boolean {
  return /^[\d.,' ’]*\d[.,]?-?$/.test(withoutSign(text, currency));
}

/**
 * Reads a sum: a whole number of minor units, or text as people write it, such as `2,50`,
 * `€1,200.00` or `5,-`. `what` opens the error's sentence.
 */
export function parseMoney(input: unknown, currency: string, what: Words): Result<number> {
  const read = typeof input === 'string' ? readSum(input, currency, what) : ok(input);
  if (!read.ok) return read;
  const amount = read.value as number;
  if (typeof read.value === 'number' && amount > MOST)
    return fail('bad-money', phrase('money.too-much', { what, most: money(MOST, currency) }));
  if (Number.isInteger(amount) && amount >= 0) return ok(amount);
  return fail('bad-money', mustBe(what, phrase('money.minor-units'), input));
}

function readSum(text: string, currency: string, what: Words): Result<number> {
  const places = placesOf(currency);
  const given = quoted(text);
  const sign = /\p{Sc}/u.exec(text)?.[0];
  if (sign && (currency in SIGNS ? sign !== SIGNS[currency] : /[€₹¢]/.test(sign)))
    return fail('bad-money', phrase('money.other-currency', { given, currency }));
  const digits = withoutSign(text, currency);
  // Thousands to some, and to others a slip of the finger that would cost a thousand times over.
  if (
    places > 0 &&
    /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) &&
    (places < 3 || digits.includes(','))
  ) {
    const thousands = digits.replace(/\D/, '');
    return fail('bad-money', phrase('money.ambiguous', { given, thousands }));
  }
  const [likely, other] = places > 0 ? [PLAIN, GROUPED] : [GROUPED, PLAIN];
  const { whole, fraction = '' } = (likely.exec(digits) ?? other.exec(digits))?.groups ?? {};
  if (whole === undefined || !/\d/.test(digits)) {
    const example = formatAmount(places > 0 ? 2.5 * 10 ** places : 250, currency);
    return fail('bad-money', mustBe(what, phrase('money.a-sum', { example }), text));
  }
  const decimals = fraction.replace(/-|0+$/, '');
  if (decimals.length > places)
    return fail('bad-money', phrase('money.too-fine', { given, currency, places }));
  return ok(Number(whole.replace(/\D/g, '') + decimals.padEnd(places, '0')));
}

function withoutSign(text: string, currency: string): string {
  const [, names] =
    Object.entries(NAMES).find(([codes]) => codes.split(' ').includes(currency)) ?? [];
  const any = [currency, names ?? [], '\\p{Sc}'].flat().join('|');
  const sign = new RegExp(`^\\s*(${any})|(${any})\\s*$`, 'iu');
  return text.normalize('NFKC').replace(sign, '').trim();
}

/** A sum as the reader's language writes it: "€2.50" or "2,50 €". */
export function money(amount: number, currency: string): Words {
  const places = placesOf(currency);
  return figure(amount / 10 ** places, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
}

/** A sum as bare digits, "-1200.50", for a form's field or a spreadsheet. */
export function formatAmount(amount: number, currency: string): string {
  const places = placesOf(currency);
  return (amount / 10 ** places).toFixed(places);
}
