import { phrase } from '@parlour/messages';
import { looksLikeMoney, parseMoney } from '../../../money.ts';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { quoted } from '../../../words.ts';
import type { GamePlan, PrizePlan } from '../plan.ts';

/** What a reward's text stands for. A share is in hundredths of a per cent. */
export type Reward =
  | { readonly kind: 'goods' }
  | { readonly kind: 'sum'; readonly amount: number }
  | { readonly kind: 'share'; readonly parts: number };

const SHARE =
  /^(\d+(?:[.,]\d\d?)?) ?%(?: of (?:the )?(?:sales|takings|pot)| müügist| kassast| de las? (?:ventas?|caja|recaudación))?$/i;
const IN_CASH = / (?:(?:in )?cash|sularahas|en (?:efectivo|metálico))$/i;

/** All the sales, in the parts in which a share is read. */
export const ALL_SALES = 10_000;

/** With a currency, `€20` is a sum and `25%` a share of the sales. Anything else is goods. */
export function parseReward(text: string, currency: string | undefined): Result<Reward> {
  if (!currency) return ok({ kind: 'goods' });
  const percent = SHARE.exec(text)?.[1];
  if (percent) {
    const parts = Math.round(100 * Number(percent.replace(',', '.')));
    return parts <= ALL_SALES
      ? ok({ kind: 'share', parts })
      : fail('bad-money', phrase('plan.share-too-large', { given: quoted(text) }));
  }
  const written = text.replace(IN_CASH, '');
  if (!looksLikeMoney(written, currency)) return ok({ kind: 'goods' });
  const sum = parseMoney(written, currency, phrase('plan.subject.reward'));
  return sum.ok ? ok({ kind: 'sum', amount: sum.value }) : sum;
}

/** Refuses a reward that is meant as money and cannot be read, which the accounts would miss. */
export function checkRewards(
  games: readonly GamePlan[],
  currency: string | undefined,
  first: number,
): Failure | undefined {
  for (const [index, { prizes }] of games.entries()) {
    for (const text of prizes.flatMap(({ reward = '', consolation = '' }) => [
      reward,
      consolation,
    ])) {
      const read = parseReward(text, currency);
      if (read.ok) continue;
      const { problem: cause } = read;
      return fail(cause.code, phrase('plan.in-game', { game: first + index, cause }));
    }
  }
  return undefined;
}

/** What a reward is worth after these sales, if it is money. A share is rounded down. */
export function worthOf(
  text: string | undefined,
  currency: string | undefined,
  sales: number,
): number | undefined {
  const read = parseReward(text ?? '', currency);
  if (!read.ok || read.value.kind === 'goods') return undefined;
  if (read.value.kind === 'sum') return read.value.amount;
  return Number((BigInt(sales) * BigInt(read.value.parts)) / BigInt(ALL_SALES));
}

/** Whether a win on this call is too late for a jackpot, and so takes its consolation. */
export function missesJackpot({ within = Infinity }: PrizePlan, call: number): boolean {
  return call > within;
}
