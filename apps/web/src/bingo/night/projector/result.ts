import { describePay } from '@parlour/client/internal/night';
import { describeWinners, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';

/** Who has won a prize, if anyone has, and any money or jackpot that comes of it. */
export function describeResult(view: NightView, prize: number): string | undefined {
  const winners = describeWinners(view, prize);
  if (!winners) return undefined;
  const isPaying = (view.currency ?? view.prizes[prize]!.within) && !view.undrawn?.includes(prize);
  const pay = isPaying ? describePay(view, prize) : undefined;
  return pay ? t('web.night.wall.paid', { winners, pay }) : say(winners);
}
