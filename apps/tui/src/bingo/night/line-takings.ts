import { cashOf, pricingMove, type Desk } from '@parlour/client/internal/night';
import { unwrap, type Result } from '@parlour/engine';
import {
  accountsOf,
  amountOf,
  gamesOf,
  looksLikeMoney,
  money,
  nameLine,
  namePrize,
  nameWinner,
  type Accounts,
  type NightView,
  type Prices,
} from '@parlour/engine/internal/night';
import { errorOf } from '@parlour/engine/internal/shared';
import { list, phrase, say, t, type Words } from '@parlour/messages';
import { TAKINGS_FILE } from './files.ts';
import { FILE, NAME, NUMBER, optional, orAll, orElse, save, TEXT } from './line-word.ts';
import type { Lines, Vocabulary } from './line-word.ts';
import { narratePrices } from './narrate-till.ts';
import { splitExtra, withCurrency, withPrice } from './prices.ts';
import { describeEntry, describeTakings } from './till-words.ts';

const SERIALS = phrase('terminal.desk.operand.serials');
const ITEM = phrase('terminal.till.operand.item');
const SUM = phrase('terminal.till.operand.sum');
const NONE = 'none';

const noted = (operand: Words, note: Words): Words =>
  phrase('terminal.till.operand.noted', { operand, note });

/** The words of sales and money. They need only the view's `till`, which the door has too. */
export const TAKINGS_WORDS: Vocabulary = {
  sell: { takes: noted(orAll(SERIALS), NAME), does: phrase('terminal.desk.word.sell') },
  unsell: { takes: SERIALS, does: phrase('terminal.desk.word.unsell') },
  extra: {
    takes: noted(list([optional('N'), ITEM], ' '), NAME),
    does: phrase('terminal.till.word.extra'),
  },
  take: { takes: noted(SUM, TEXT), does: phrase('terminal.till.word.take') },
  pay: { takes: noted(SUM, TEXT), does: phrase('terminal.till.word.pay') },
  cancel: { takes: NUMBER, does: phrase('terminal.till.word.cancel', { ledger: 'ledger' }) },
  reprice: { takes: optional(NUMBER), does: phrase('terminal.till.word.reprice') },
  ledger: {
    does: phrase('terminal.till.word.ledger'),
    roles: ['door'],
    reads: true,
    run: (_, __, view) => orElse(listEntries(view), t('terminal.till.no-entries')),
  },
  takings: {
    takes: optional(FILE),
    does: phrase('terminal.till.word.takings'),
    roles: ['door'],
    reads: true,
    run: (desk, file, view, consent) =>
      file ? save(desk, TAKINGS_FILE, file, consent) : listTakings(view),
  },
  currency: {
    takes: phrase('terminal.desk.operand.code'),
    does: phrase('terminal.till.word.currency'),
    run: (desk, code) =>
      reprice(desk, code, (prices) => withCurrency(prices, code === NONE ? '' : code)),
  },
  price: {
    takes: optional(list([ITEM, SUM], ' ')),
    does: phrase('terminal.till.word.price', { book: 'book', card: 'card', none: NONE }),
    run: (desk, typed) => reprice(desk, typed, (prices) => priced(prices, typed)),
  },
};

/** A change is narrated like any other. With nothing typed, this lists the prices. */
async function reprice(
  desk: Desk,
  typed: string,
  change: (prices: Prices | undefined) => Result<Prices | undefined>,
): Promise<Lines> {
  // The move holds every price, so it must not undo what another window has changed.
  const { prices } = unwrap(await desk.night.refresh()).till!;
  if (typed === '') return [narratePrices(prices)];
  unwrap(await desk.play(pricingMove(unwrap(change(prices)))));
  return [];
}

/** Reads `book 2,50`, `Raffle ticket 1 000` or `Tea = none`. */
function priced(prices: Prices | undefined, typed: string): Result<Prices | undefined> {
  if (!prices) {
    const example = 'currency EUR';
    throw errorOf('no-currency', phrase('terminal.till.needs-currency', { example }));
  }
  const words = typed.split(' ');
  const sumAt = words.findIndex(
    (_, at) => at > 0 && looksLikeMoney(words.slice(at).join(' '), prices.currency),
  );
  const marked = words.length === 1 || typed.includes('=') ? words : words.toSpliced(sumAt, 0, '=');
  const split = splitExtra(marked.join(' '));
  if (!split.ok || split.value.price === '')
    throw errorOf(
      'bad-prices',
      phrase('terminal.till.not-a-price', { word: 'price', item: 'book' }),
    );
  const { name, price } = split.value;
  const kind = (['book', 'card'] as const).find((one) => new RegExp(`^${one}s?$`, 'i').test(name));
  return withPrice(prices, kind ?? { name }, price === NONE ? '' : price);
}

function listEntries({ till, currency }: NightView): Lines {
  return till!.ledger.map((entry) => {
    const sum = currency !== undefined && money(cashOf(entry), currency);
    const what = list([describeEntry(entry), sum], ', ');
    return t('terminal.till.entry', { number: entry.number, what });
  });
}

function listTakings(view: NightView): Lines {
  const { till, host, currency } = view;
  const [sold, sums] = describeTakings(view);
  if (!currency) return [sold];
  const accounts = accountsOf(till!.ledger, host ? gamesOf(view) : []);
  return [sold, ...itemise(accounts, currency).map((line) => `  ${say(line)}`), sums!];
}

function itemise({ income, payouts, expenses }: Accounts, currency: string): Lines {
  const item = (what: Words, sum: Words): Words => phrase('terminal.till.item', { what, sum });
  return [
    ...income.map((line) => {
      const sum = money(amountOf(line), currency);
      const each = { count: line.count, price: money(line.price, currency), sum };
      return item(nameLine(line), line.count > 1 ? phrase('terminal.till.times', each) : sum);
    }),
    ...payouts.map(({ game, format, prize, winner, goods }) => {
      const won = phrase('takings.prize', { game, prize: namePrize(format, prize) });
      const given = winner.paid === undefined ? goods : money(-winner.paid || 0, currency);
      const what = list([won, nameWinner(winner)], ', ');
      return given === undefined ? what : item(what, given);
    }),
    ...expenses.map((line) => item(nameLine(line), money(-amountOf(line), currency))),
  ];
}
