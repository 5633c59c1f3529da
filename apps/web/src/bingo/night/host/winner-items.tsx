import {
  money,
  nameWinner,
  nightMove,
  winnersOfPrize,
  type Winner,
} from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import type { Hosting } from './use-hosting.ts';

interface WinnerItemsProps {
  night: Hosting;
  prize: number;
  /** Among several prizes, there is room for only an icon. */
  isCompact?: boolean;
}

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

/** A list's items for a prize's winners: what each is to be paid, and a way to strike them out. */
export function WinnerItems({
  night: { view, desk },
  prize,
  isCompact,
}: WinnerItemsProps): ReactNode {
  const winners = winnersOfPrize(view, prize);
  const rivals = view.outdrawn?.filter((claim) => claim.prize === prize).length ?? 0;

  function describe(winner: Winner): ReactNode {
    const values = { winner: nameWinner(winner), call: winner.wonAt, b };
    if (view.undrawn?.includes(prize)) return rich('web.night.prize.tied', values);
    return rivals > 0
      ? rich('web.night.prize.by-lot', { ...values, count: rivals + 1 })
      : rich('web.night.prize.winner', { ...values, count: winners.length });
  }

  return winners.map((winner, index) => (
    <li key={index}>
      <p>
        {describe(winner)}
        {winner.paid !== undefined && (
          <> · {rich('web.night.prize.pay', { sum: money(winner.paid, view.currency!), b })}</>
        )}
      </p>
      <Button
        tone="quiet"
        {...(isCompact && { icon: 'close', title: t('web.night.prize.withdraw') })}
        aria-label={t('web.night.prize.withdraw-winner', { winner: nameWinner(winner) })}
        onClick={() => void desk.press(nightMove('withdraw', view.winners.indexOf(winner) + 1))}
      >
        {!isCompact && t('web.night.prize.withdraw')}
      </Button>
    </li>
  ));
}
