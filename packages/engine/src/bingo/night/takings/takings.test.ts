import { inEnglish, say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { drum, numbersOf, refusal, view } from '../../../../tests/night.ts';
import { tryMoves } from '../../../../tests/playing.ts';
import { playMove } from '../../../game.ts';
import { countSerials } from '../../tickets/serials.ts';
import { takingsAsCsv } from '../files/takings-csv.ts';
import { nightGame } from '../game.ts';
import { seatOfHelper } from '../roles.ts';
import { gamesOf } from '../view.ts';
import { accountsOf } from './accounts.ts';
import { amountOf } from './ledger.ts';

const PRICES = {
  currency: 'eur',
  book: '2,50',
  card: 100,
  extras: [{ name: 'Raffle', price: '1' }],
};
const nightFor = (reward) => ({
  series: 'fair',
  books: 20,
  cards: 5,
  prices: PRICES,
  games: [{ format: 'speed30', prizes: [{ pattern: 'X../.../...', reward }] }],
});
const NIGHT = nightFor('€10');
const cornerOf = (serial) => numbersOf('speed30', 'fair-1', serial, 'X');
const accounts = (night) => accountsOf(night.till.ledger, gamesOf(night));
const after = (...moves) => accounts(view(NIGHT, ...moves));
const prices = (change) => `prices ${JSON.stringify({ ...PRICES, ...change })}`;

/** Three books that one ball completes. */
const TIED = Object.values(
  [...Array(20).keys()].reduce((groups, index) => {
    (groups[cornerOf(index + 1)] ??= []).push(index + 1);
    return groups;
  }, {}),
)
  .find(({ length }) => length >= 3)
  .slice(0, 3);
const WON = [...drum(cornerOf(TIED[0])), ...TIED.toReversed().map((serial) => `claim ${serial}`)];

test('the accounts add up sales, extras, other money and prizes', () => {
  const moves = ['sell 1-22', 'extra 3 raffle: Mari', 'take 20: A gift', 'pay 7,25: The hall'];
  expect(after(...moves, ...WON)).toMatchObject({
    books: 20,
    cards: 2,
    extras: 3,
    taken: 5000 + 200 + 300 + 2000,
    paidOut: 1725,
    raised: 5775,
  });
});

test('a tie is split to the cent, whoever shouted first', () => {
  const { winners } = view(NIGHT, 'sell all', ...WON);
  expect(winners.map(({ serial, paid }) => [serial, paid])).toEqual([
    [TIED[2], 333],
    [TIED[1], 333],
    [TIED[0], 334],
  ]);
});

test('a share follows the sales of books and cards until it is won, and is rounded down', () => {
  const share = nightFor('33,33 %');
  const amountAfter = (...moves) => view(share, ...moves).prizes[0].amount;
  expect(amountAfter('sell 1-3', 'extra 9 Raffle', 'take 50')).toBe(249);
  expect(amountAfter('sell 1-20', WON[0], 'sell 21')).toBe(1699);
  expect(amountAfter('sell 1-20', ...WON.slice(0, 2), 'sell 21', ...WON.slice(2))).toBe(1666);
  expect(amountAfter('sell 1-20', ...WON.slice(0, 2), 'sell 21', 'withdraw 1')).toBe(1699);
});

test('a reward is money only if it is nothing else, and one that cannot be read is refused', () => {
  const { payouts, paidOut } = accounts(view(nightFor('€10 voucher'), 'sell all', ...WON));
  expect([payouts[0].goods, paidOut]).toEqual(['€10 voucher', 0]);
  for (const reward of ['€10 cash', '10 euros', '20% of the takings'])
    expect(accounts(view(nightFor(reward), 'sell 1-20', ...WON)).paidOut).toBe(1000);
  expect(view({ ...NIGHT, prices: undefined }, ...WON).winners[0].paid).toBeUndefined();
  expect(nightGame.parseConfig(nightFor('$10')).problem.message).toContain('Game 1: "$10" is not');
  expect(refusal(NIGHT, 'plan ["us75", "us75: full = 1,000"]')).toContain('Game 2: "1,000" could');
  expect(refusal(NIGHT, 'plan ["us75: full = 120%"]')).toContain('more than all the sales');
});

test('a book cannot be sold twice, and one with a price wins only once it is sold', () => {
  expect(refusal(NIGHT, 'sell 4-5: Mari', 'sell 1-9')).toBe(
    'Book 4 is already sold, to Mari. Nothing was entered.',
  );
  expect(after('sell 4-5', 'sell all', 'sell all').taken).toBe(5500);
  expect(refusal(NIGHT, ...WON.slice(0, 2))).toContain('is not in play');
  expect(refusal(NIGHT, 'unsell 3')).toBe('Card 3 is not sold.');
  expect(view(NIGHT, 'sell all: Mari', ...WON).winners[0].name).toBe('Mari');
});

test("a phone's card has a book's price, and wins only once the door has sold it", () => {
  const joined = [[1, 'join Jo'], ...drum(cornerOf(9996))];
  expect(refusal(NIGHT, ...joined, [1, 'claim'])).toContain('has not been paid for');
  const won = [...joined, 'sell 9996', [1, 'claim']];
  expect(view(NIGHT, ...won).winners).toMatchObject([{ name: 'Jo', paid: 1000 }]);
  expect(after(...won)).toMatchObject({ books: 1, taken: 250 });
  expect(refusal(NIGHT, ...won, 'sell 9996')).toContain('Book 9996 is already sold, to Jo');
  expect(refusal(NIGHT, ...won, 'cancel 1')).toContain('has won');
  expect(refusal(NIGHT, ...joined, 'sell 9997')).toContain('not in play');
  expect(view(NIGHT, ...joined, 'sell 9996', 'cancel 1').unpaid).toEqual([[9996, 9996]]);
  expect(view(NIGHT, ...won, [2, 'join Bo'], 'sell 1').paperCards).toEqual([[1, 1]]);
});

test('a correction is a new entry, at the price that was paid', () => {
  const moves = ['sell 1-3: Mari', prices({ book: 400 }), 'sell 4', 'unsell 3-4', 'cancel 1'];
  const { ledger, sold } = view(NIGHT, ...moves).till;
  expect(ledger.map((entry) => [entry.serials, amountOf(entry), entry.cancels])).toEqual([
    [[[1, 3]], 750, undefined],
    [[[4, 4]], 400, undefined],
    [[[3, 3]], -250, 1],
    [[[4, 4]], -400, 2],
    [[[1, 2]], -500, 1],
  ]);
  expect(sold).toEqual([]);
  expect(refusal(NIGHT, ...moves, 'cancel 1')).toBe('Entry 1 has already been taken back.');
  expect(refusal(NIGHT, ...moves, 'cancel 3')).toContain('itself a correction');
  expect(refusal(NIGHT, 'sell all', ...WON, 'cancel 1')).toContain('has won');
  expect(after('take -2: Discount', 'pay 5', 'cancel 2')).toMatchObject({
    taken: -200,
    paidOut: 0,
  });
});

test('sales at no price are entered again for their buyers and sellers, even a winner', () => {
  const free = { ...NIGHT, prices: undefined };
  const sales = ['appoint door', [seatOfHelper(1), 'sell 1-20: Anna'], 'sell 21', 'unsell 2'];
  const moves = [...sales, ...WON, prices({}), 'sell 2'];
  const [before, now] = [view(free, ...moves), view(free, ...moves, 'reprice')];
  const made = now.till.ledger.slice(4);
  expect(made.map((one) => [one.count, one.price, one.cancels, one.name, one.helper])).toEqual([
    [-19, 0, 1, 'Anna', 1],
    [19, 250, undefined, 'Anna', 1],
    [-1, 0, 2, undefined, undefined],
    [1, 100, undefined, undefined, undefined],
  ]);
  expect([now.till.sold, now.winners]).toEqual([before.till.sold, before.winners]);
  expect(accounts(now)).toMatchObject({ books: 20, cards: 1, taken: 5100 });
  expect(accounts(view(free, ...moves, 'reprice 2')).taken).toBe(350);
  expect(refusal(free, ...moves, 'reprice', 'reprice')).toBe('No sale is waiting for a price.');
});

test('a prize that has been paid fixes the currency, as a sale does', () => {
  const free = { ...NIGHT, prices: { currency: 'EUR' } };
  expect(refusal(free, ...WON, 'end', 'prices {"currency":"GBP"}')).toContain('cannot change');
});

test('lifting the list of cards in play leaves no sale standing', () => {
  expect(accounts(view({}, 'sell 1-5', 'sell all', 'sell 1-5')).cards).toBe(5);
  expect(refusal({ prices: { currency: 'EUR' } }, 'sell all')).toContain('how many are printed');
});

test('a beaten card that was given back cannot inherit a prize', () => {
  const [own] = numbersOf('speed30', 'fair-1', 9996, 'X');
  const paper = [1, 2, 3].find((serial) => cornerOf(serial)[0] !== own);
  const beaten = [
    [1, 'join Jo'],
    'sell 9996',
    'sell all',
    ...drum(own, cornerOf(paper)),
    `claim ${paper}`,
    [1, 'claim'],
  ];
  expect(view(NIGHT, ...beaten, 'remove 1').winners).toMatchObject([{ serial: paper }]);
  expect(view(NIGHT, ...beaten, `unsell ${paper}`, 'remove 1').winners).toEqual([]);
});

test.each([
  ['extra 1 Tea', '"Tea" is not on sale. The extras are: Raffle.'],
  ['extra 0 Raffle', 'from 1 to 1,000'],
  ['take lots', 'must be a sum such as 2.50'],
  ['pay 0', 'The sum is zero'],
  ['cancel 9', 'There is no entry 9.'],
  [prices({ currency: 'USD' }), 'Money has changed hands in EUR'],
  ['prices none', 'Money has changed hands in EUR'],
  [prices({ currency: 'euros' }), 'three-letter code'],
  [prices({ book: 2.5 }), "A book's price must be whole minor units"],
  [prices({ extras: [...PRICES.extras, { name: 'RAFFLE', price: 1 }] }), 'among the extras twice'],
  ['prices {', 'must be'],
])('%s is refused', (move, cause) => {
  expect(refusal(NIGHT, 'sell 1', move)).toContain(cause);
});

test('whatever the door does, the ledger only grows, and agrees with what is sold', () => {
  const serial = fc.integer({ min: 1, max: 25 });
  const range = fc.tuple(serial, fc.nat(4)).map(([first, more]) => `${first}-${first + more}`);
  const move = fc.oneof(
    range.map((serials) => `sell ${serials}`),
    range.map((serials) => `unsell ${serials}`),
    serial.map((number) => `cancel ${number}`),
    serial.map((book) => prices({ book })),
    fc.constantFrom('extra 2 Raffle', 'take -1', 'sell all'),
  );
  const property = fc.property(fc.array(move, { maxLength: 40, size: 'max' }), (moves) => {
    let state = tryMoves(nightGame, NIGHT).value;
    for (const text of moves) {
      const next = playMove(nightGame, state, text).value ?? state;
      expect(next.ledger.slice(0, state.ledger.length)).toEqual(state.ledger);
      state = next;
    }
    const { books, cards, taken } = accountsOf(state.ledger, []);
    expect(books + cards).toBe(countSerials(state.sold ?? []));
    expect(taken).toBe(state.ledger.reduce((sum, entry) => sum + amountOf(entry), 0));
  });
  fc.assert(property, { seed: 1 });
});

test("the treasurer's CSV has every entry and the totals, and keeps text as text", async () => {
  const sales = [`sell ${TIED[2]}: =SUM(A1)`, 'extra 2 Raffle', 'cancel 2', 'pay 1: Tea, milk'];
  const night = view(NIGHT, ...sales, ...WON.slice(0, 2));
  expect(takingsAsCsv(night, inEnglish).split('\n')).toEqual([
    '\uFEFFEntry,What,Name,Count,Price EUR,Taken EUR,Paid out EUR,Raised EUR,Note',
    `1,Book ${TIED[2]},'=SUM(A1),1,2.50,2.50,,,`,
    '2,2 × Raffle,,2,1.00,2.00,,,',
    '3,2 × Raffle,,-2,1.00,-2.00,,,Takes back entry 2.',
    '4,"Tea, milk",,1,1.00,,1.00,,',
    `,Game 1: Own pattern,'=SUM(A1) (card ${TIED[2]}),,,,10.00,,`,
    ',Books sold,,1,,,,,',
    ',Cards sold,,0,,,,,',
    ',Extras sold,,0,,,,,',
    ',Total,,,,2.50,11.00,-8.50,',
    '',
  ]);
  onTestFinished(() => loadLanguage('en'));
  await loadLanguage('et');
  expect(takingsAsCsv(night, say)).toContain('\n;Kokku;;;;2,50;11,00;-8,50;\n');
});
