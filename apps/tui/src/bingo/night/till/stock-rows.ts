import { unwrap } from '@parlour/engine';
import {
  formatAmount,
  money,
  parseBookCount,
  parseCardCount,
  PRICE_LIMITS,
  type Prices,
} from '@parlour/engine/internal/night';
import { formatNumber, say, t } from '@parlour/messages';
import type { Question } from '../../../screen/dialogs.tsx';
import type { Row } from '../Choices.tsx';
import { EXTRA_EXAMPLE, splitExtra, withCurrency, withPrice, type Priced } from '../prices.ts';

/** What a night has to sell, and at what prices. */
export interface Stock {
  readonly books?: number;
  readonly cards: number;
  readonly prices?: Prices | undefined;
}

export interface StockRow extends Row {
  readonly change: () => void;
}

type Ask = (question: Question, read: (answer: string) => Partial<Stock>) => void;

/** The rows of books and prices, in a plan or in a night under way. Prices wait for a currency. */
export function stockRows({ books = 0, cards, prices }: Stock, ask: Ask): StockRow[] {
  const row = (value: string, question: Question, read: Parameters<Ask>[1]): StockRow => ({
    label: question.title,
    value,
    hint: question.hint,
    change: () => ask(question, read),
  });
  const none = t('terminal.desk.sell.none');
  const counted = (count: number): string => (count > 0 ? formatNumber(count) : none);
  const stock = [
    row(
      counted(books),
      {
        draft: 'books',
        title: t('terminal.till.stock.books'),
        question: t('terminal.till.stock.books-question'),
        hint: t('terminal.till.stock.books-hint'),
      },
      (answer) => ({ books: unwrap(parseBookCount(answer || books)) }),
    ),
    row(
      counted(cards),
      {
        draft: 'cards',
        title: t('terminal.till.stock.cards'),
        question: t('terminal.desk.plan.cards-question'),
        hint: t('terminal.till.stock.cards-hint'),
      },
      (answer) => ({ cards: unwrap(parseCardCount(answer || cards)) }),
    ),
    row(
      prices?.currency ?? none,
      {
        draft: 'currency',
        title: t('terminal.till.stock.currency'),
        question: t('terminal.till.stock.currency-question'),
        hint: t('terminal.till.stock.currency-hint'),
        initial: prices?.currency,
      },
      (code) => ({ prices: unwrap(withCurrency(prices, code)) }),
    ),
  ];
  if (!prices) return stock;

  const { currency, extras } = prices;
  const priced = (title: string, item: Priced, price: number | undefined): StockRow =>
    row(
      price === undefined ? none : say(money(price, currency)),
      {
        draft: `price ${title}`,
        title,
        question: t('terminal.till.stock.price-question', { currency }),
        hint: t('terminal.till.stock.price-hint', { isExtra: String(typeof item !== 'string') }),
        initial: price === undefined ? '' : formatAmount(price, currency),
      },
      (answer) => ({ prices: unwrap(withPrice(prices, item, answer)) }),
    );
  const adding = row(
    '',
    {
      draft: 'extra',
      title: t('terminal.till.stock.add-extra'),
      question: t('terminal.till.stock.extra-question'),
      hint: t('terminal.till.stock.extra-hint', { example: EXTRA_EXAMPLE }),
    },
    (answer) => {
      const { name, price } = unwrap(splitExtra(answer));
      return { prices: unwrap(withPrice(prices, { name }, price)) };
    },
  );
  return [
    ...stock,
    priced(t('terminal.till.stock.book-price'), 'book', prices.book),
    priced(t('terminal.till.stock.card-price'), 'card', prices.card),
    ...extras.map((extra) => priced(extra.name, extra, extra.price)),
    ...(extras.length < PRICE_LIMITS.extras ? [adding] : []),
  ];
}
