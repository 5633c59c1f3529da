import {
  money,
  nameWinner,
  nightMove,
  winnersOfPrize,
  type Winner,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../../ui/button.tsx';
import { ConfirmButtons, Dialog } from '../../../ui/dialog.tsx';
import { howWon } from '../how-won.ts';
import type { Hosting } from './use-hosting.ts';

interface WinnerItemsProps {
  night: Hosting;
  prize: number;
  /** Among several prizes, there is room for only an icon. */
  isCompact?: boolean;
}

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

/** A list's items for a prize's winners: what each is to be paid, and a way to strike them out. */
export function WinnerItems({ night, prize, isCompact }: WinnerItemsProps): ReactNode {
  const { view } = night;
  const winners = winnersOfPrize(view, prize);
  const rivals = view.outdrawn?.filter((claim) => claim.prize === prize).length ?? 0;

  function describe(winner: Winner): ReactNode {
    if (view.noCaller) {
      const how = howWon(view, prize);
      return rich('web.night.uncalled.winner', { winner: nameWinner(winner), how, b });
    }
    const values = { winner: nameWinner(winner), call: winner.wonAt, b };
    if (view.undrawn?.includes(prize)) return rich('web.night.prize.tied', values);
    return rivals > 0
      ? rich('web.night.prize.by-lot', { ...values, count: rivals + 1 })
      : rich('web.night.prize.winner', { ...values, count: winners.length });
  }

  return winners.map((winner, index) => (
    <li key={`${index} ${say(nameWinner(winner))}`}>
      <p>
        {describe(winner)}
        {winner.paid !== undefined && (
          <> · {rich('web.night.prize.pay', { sum: money(winner.paid, view.currency!), b })}</>
        )}
      </p>
      <Withdraw night={night} winner={winner} isCompact={isCompact} />
    </li>
  ));
}

/** It asks first where money is at stake, which may have changed hands already. */
function Withdraw({
  night: { view, desk },
  winner,
  isCompact,
}: Omit<WinnerItemsProps, 'prize'> & { winner: Winner }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const names = { winner: nameWinner(winner) };
  const withdraw = (): void =>
    void desk.press(nightMove('withdraw', view.winners.indexOf(winner) + 1));

  function ask(): void {
    desk.pause();
    setAsking(true);
  }

  return (
    <>
      <Button
        tone="quiet"
        {...(isCompact && { icon: 'close', title: t('web.night.prize.withdraw') })}
        aria-label={t('web.night.prize.withdraw-winner', names)}
        onClick={winner.paid === undefined ? withdraw : ask}
      >
        {!isCompact && t('web.night.prize.withdraw')}
      </Button>
      {isAsking &&
        // Outside the list, whose gold it would inherit.
        createPortal(
          <Dialog title={t('screen.withdraw.question', names)} onClose={() => setAsking(false)}>
            <p>{t('screen.withdraw.paid', { sum: money(winner.paid ?? 0, view.currency!) })}</p>
            <ConfirmButtons
              yes={t('web.night.prize.withdraw')}
              no={t('web.night.prize.keep-win')}
              onConfirm={withdraw}
            />
          </Dialog>,
          document.body,
        )}
    </>
  );
}
