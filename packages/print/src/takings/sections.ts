import {
  amountOf,
  nameLine,
  namePrize,
  nameWinner,
  type Accounts,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { Lettering } from './lettering.ts';

export interface Row {
  readonly what: string;
  readonly detail: string;
  /** In minor units. Goods have none. */
  readonly amount?: number;
}

export interface Section {
  readonly heading: string;
  readonly rows: readonly Row[];
}

type Payout = Accounts['payouts'][number];

/** The lines that a section takes besides its rows: its heading, and a gap above that. */
const SECTION_LINES = 2;

export function countLines(sections: readonly Section[]): number {
  return sections.reduce((count, { rows }) => count + SECTION_LINES + rows.length, 0);
}

export function totalOf(rows: readonly Row[]): Pick<Row, 'amount'> {
  if (rows.every(({ amount }) => amount === undefined)) return {};
  return { amount: rows.reduce((total, { amount = 0 }) => total + amount, 0) };
}

/**
 * The accounts in at most so many lines. If they need more, each game's prizes share a row, and
 * then the longest sections end in one row for the rest. Every total stays exact.
 */
export function sectionsOf(accounts: Accounts, lettering: Lettering, most: number): Section[] {
  const whole = listSections(accounts, lettering, (payouts) => payouts.map((one) => [one]));
  if (countLines(whole) <= most) return whole;
  const byGame = listSections(accounts, lettering, (payouts) =>
    [...new Set(payouts.map(({ game }) => game))].map((number) =>
      payouts.filter(({ game }) => game === number),
    ),
  );
  for (let longest = most; ; longest--) {
    const sections = byGame.map((section) => cutTo(longest, section));
    if (countLines(sections) <= most) return sections;
  }
}

function listSections(
  { income, expenses, payouts }: Accounts,
  lettering: Lettering,
  group: (payouts: Payout[]) => Payout[][],
): Section[] {
  const lineRow = (line: Accounts['income'][number]): Row => {
    const { kind, item, count, price } = line;
    const isSum = (kind === 'taken' || kind === 'paid') && Math.abs(count) === 1;
    return {
      what: lettering.text(item) ?? say(nameLine({ kind, count, price })),
      detail: isSum ? '' : t('takings.extras', { count, item: lettering.sum(price) }),
      amount: amountOf(line),
    };
  };
  const prizeRows = (isMoney: boolean): Row[] =>
    group(payouts.filter(({ winner }) => (winner.paid !== undefined) === isMoney)).map((some) =>
      prizeRow(some, lettering),
    );
  return [
    {
      heading: t('screen.print.takings.sales'),
      rows: income.filter(({ kind }) => kind !== 'taken').map(lineRow),
    },
    {
      heading: t('takings.kind', { kind: 'taken' }),
      rows: income.filter(({ kind }) => kind === 'taken').map(lineRow),
    },
    { heading: t('screen.print.takings.money-prizes'), rows: prizeRows(true) },
    { heading: t('takings.kind', { kind: 'paid' }), rows: expenses.map(lineRow) },
    { heading: t('screen.print.takings.other-prizes'), rows: prizeRows(false) },
  ].filter(({ rows }) => rows.length > 0);
}

/** One win, or several of one game. */
function prizeRow(payouts: readonly Payout[], lettering: Lettering): Row {
  const { game, format, prize } = payouts[0]!;
  const winners = payouts.map(({ winner, goods }) => {
    const who = say(nameWinner({ ...winner, name: lettering.text(winner.name) }));
    const given = lettering.text(goods);
    return given ? t('night.winner.paid', { winner: who, sum: given }) : who;
  });
  const what =
    payouts.length > 1
      ? t('screen.print.takings.wins', { game, count: payouts.length })
      : t('takings.prize', { game, prize: namePrize(format, prize) });
  const rows = payouts.map(({ winner }) => ({ what, detail: '', amount: winner.paid }));
  return { what, detail: winners.join(', '), ...totalOf(rows) };
}

function cutTo(longest: number, section: Section): Section {
  const { heading, rows } = section;
  if (rows.length <= longest) return section;
  const rest = rows.slice(longest - 1);
  const what = t('screen.print.takings.more', { count: rest.length });
  return { heading, rows: [...rows.slice(0, longest - 1), { what, detail: '', ...totalOf(rest) }] };
}
