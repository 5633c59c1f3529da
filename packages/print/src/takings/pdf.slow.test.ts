import { accountsOf, formatCommitment, gamesOf, takingsMove } from '@parlour/engine/internal/night';
import { calls, view } from '@parlour/engine/tests/night';
import { loadLanguage } from '@parlour/messages/load';
import { create } from 'fontkit';
import { afterEach, expect, test } from 'vitest';
import { FONTS, overlapsIn, readPages, within, wordsOf } from '../../tests/reading.ts';
import { Lettering } from './lettering.ts';
import { takingsAsPdf } from './pdf.ts';
import { countLines, sectionsOf, totalOf } from './sections.ts';

const prices = {
  currency: 'EUR',
  book: '10',
  card: '2,50',
  extras: [{ name: 'Raffle', price: '1' }],
};
const night = {
  title: 'Spring fair',
  books: 120,
  cards: 20,
  prices,
  games: ['speed30: full = €20', 'speed30: full = A cake'],
};
const sales = [
  'sell 1-100',
  'sell 121-124',
  'extra 30 Raffle',
  'unsell 100',
  takingsMove('pay', '50', 'Hall hire'),
];
const won = (name) => [...calls(30), `claim 7 ${name}`, 'end'];

/** The words of the page, which must be the only one, and have none out of bounds or on another. */
async function read(seen, options) {
  const [{ width, height, texts }, ...more] = await readPages(
    takingsAsPdf(seen, FONTS, { now: new Date(), playedAt: new Date(), ...options }),
  );
  expect(more).toEqual([]);
  expect(texts.filter(within({ x: 42, y: 42, width: width - 84, height: height - 83 }))).toEqual(
    texts,
  );
  expect(overlapsIn(texts)).toEqual([]);
  return wordsOf(texts);
}

afterEach(() => loadLanguage('en'));

test('a closed night has its totals, its lines, its date and its digest', async () => {
  const closed = view(night, ...sales, ...won('Anna'), 'next', ...won('Bo'), 'close');
  const words = await read(closed, { playedAt: new Date(2026, 4, 2, 20) });
  for (const part of [
    /^Spring fair Takings · (2 May|May 2,) 2026 · EUR/,
    'Sold 99 books 4 cards · 30 extras Taken €1,030.00 Paid out €70.00 Raised €960.00',
    'Books 99 × €10.00 €990.00 Cards 4 × €2.50 €10.00 Raffle 30 × €1.00 €30.00',
    /Prizes in money €20.00 Game 1: [\w ]+ Anna \(card 7\) €20.00/,
    /Hall hire €50.00 Goods and other prizes Game 2: [\w ]+ Bo \(card 7\): A cake/,
    'The figures include 1 correction.',
    formatCommitment(closed.digest),
  ])
    expect(words).toMatch(part);
});

test('where helpers sold, it says what each seller took', async () => {
  const seen = view(night, 'appoint door Dora', 'appoint checker Cy', 'appoint door', ...sales);
  expect(await read(seen)).not.toMatch('each seller');
  const ledger = seen.till.ledger.map((entry, at) => ({ ...entry, helper: [1, 3][at] }));
  expect(await read({ ...seen, till: { ...seen.till, ledger } })).toMatch(
    'Taken by each seller: Dora €990.00 · Helper 3 €10.00 · Host €30.00',
  );
});

test('a night without prices or sales still has its page, marked as open', async () => {
  expect(await read(view({}))).toMatch(/Nothing has been sold or won.*still open/);
});

test('text that the font lacks gives way, and the page says so', async () => {
  const thai = {
    title: 'บิงโก',
    cards: 9,
    prices: { currency: 'THB', card: 2000 },
    games: ['speed30: full = Cake 🎂'],
  };
  const words = await read(view(thai, 'sell 1-9', ...won('สมชาย')));
  expect(words).toMatch(/^Bingo night.*Raised THB\s180.00.* card 7: Cake .*font lacks/);
});

test.each(['en', 'et', 'qps'])(
  'in %s, 50 games of ten prizes fit, with exact totals',
  async (language) => {
    await loadLanguage(language);
    const one = view(night, ...sales, ...won('W'.repeat(40)));
    const winners = Array.from({ length: 10 }, (_, at) => ({
      ...one.winners[0],
      paid: at % 2 ? 123_456 : undefined,
    }));
    const past = Array.from({ length: 49 }, (_, at) => ({ ...one, game: at + 2, winners }));
    const long = { ...one, host: { ...one.host, past } };
    await read(long, { paper: 'letter' });
    const accounts = accountsOf(long.till.ledger, gamesOf(long));
    const sections = sectionsOf(accounts, new Lettering(create(FONTS.words), 'EUR'), 60);
    expect(countLines(sections)).toBeLessThanOrEqual(60);
    expect(sections.map(({ rows }) => totalOf(rows).amount)).toEqual([
      103_000,
      2000 + 245 * 123_456,
      5000,
      undefined,
    ]);
  },
);

test('a night with a single line in its accounts has its page', async () => {
  const night = { cards: 120, prices: { currency: 'EUR', card: 250 } };
  expect(await read(view(night, 'sell 1'))).toContain('€2.50');
});
