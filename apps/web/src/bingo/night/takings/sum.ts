import { money, type Till } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';

/** An amount in the night's currency, if it has one. */
export function sumIn({ prices }: Till, amount: number): string | undefined {
  return prices && say(money(amount, prices.currency));
}
