import { inEnglish } from '@parlour/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, money, parseMoney } from './money.ts';

const read = (input, currency = 'EUR') => {
  const sum = parseMoney(input, currency, 'The price');
  return sum.ok ? sum.value : sum.problem.message;
};

test.each([
  ...['2,50', '2.50', '2.5', ' 2,50 € ', '€2.50', 'EUR 2,50', '2.50eur', '２．５０', '02.50'].map(
    (text) => [text, 'EUR', 250],
  ),
  [250, 'EUR', 250],
  ['5', 'EUR', 500],
  ['5 euros', 'EUR', 500],
  ['Rs. 500', 'INR', 50_000],
  ['100 kr', 'SEK', 10_000],
  ['R$ 20', 'BRL', 2000],
  ['5,-', 'EUR', 500],
  ['.5', 'EUR', 50],
  ['0', 'EUR', 0],
  ['19.99', 'USD', 1999],
  ['$1,200.50', 'USD', 120_050],
  ['1.200,50', 'EUR', 120_050],
  ['1\u00A0200,50 €', 'EUR', 120_050],
  ["1'200", 'CHF', 120_000],
  ['₹1,00,000', 'INR', 10_000_000],
  ['¥1,500', 'JPY', 1500],
  ['1.500', 'CLP', 1500],
  ['500.00', 'JPY', 500],
  ['1.250', 'KWD', 1250],
  ['0,250', 'KWD', 250],
])('%s in %s is %i minor units', (text, currency, amount) => {
  expect(read(text, currency)).toBe(amount);
});

test.each([
  ['2,500', 'EUR', '"2,500" could mean thousands or decimals. Write 2500 if'],
  ['1.000', 'EUR', 'could mean thousands or decimals'],
  ['0.125', 'EUR', '"0.125" has too many decimals: EUR has 2.'],
  ['2.5', 'JPY', 'JPY has none.'],
  ['$5', 'EUR', '"$5" is not in this night\'s currency, EUR.'],
  ['€5', 'SEK', "is not in this night's currency"],
  ...['', 'five', '-5', '1e3', '2,5,0', '1,2345.00', '50p', '€', '.'].map((text) => [
    text,
    'EUR',
    'The price must be a sum such as 2.50',
  ]),
  [2.5, 'EUR', 'must be whole minor units'],
  [undefined, 'EUR', 'whole minor units'],
  ['100000001', 'EUR', 'can be at most €100,000,000.00.'],
  [Infinity, 'EUR', 'can be at most'],
])('%s in %s is refused', (text, currency, cause) => {
  expect(read(text, currency)).toContain(cause);
});

test('any sum reads back from its digits', () => {
  const currencies = fc.constantFrom('EUR', 'JPY', 'KWD');
  const property = fc.property(fc.nat(10 ** 9), currencies, (amount, currency) => {
    expect(read(formatAmount(amount, currency), currency)).toBe(amount);
  });
  fc.assert(property, { seed: 1 });
});

test("a sum is shown with its currency's own decimals", () => {
  expect([money(250, 'EUR'), money(-1500, 'JPY')].map(inEnglish)).toEqual(['€2.50', '-¥1,500']);
});
