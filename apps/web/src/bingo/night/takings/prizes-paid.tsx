import { money, namePrize, nameWinner, type Accounts } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Fold, Remark } from '../../../ui/panel.tsx';
import styles from './entries.module.css';

interface PrizesPaidProps {
  payouts: Accounts['payouts'];
  currency: string;
}

export function PrizesPaid({ payouts, currency }: PrizesPaidProps): ReactNode {
  const total = payouts.reduce((sum, { winner }) => sum + (winner.paid ?? 0), 0);
  return (
    <Fold title={t('web.takings.prizes')} value={say(money(total, currency))}>
      {payouts.length === 0 && <Remark>{t('web.till.nothing-yet')}</Remark>}
      <ul className={styles.entries}>
        {payouts.map(({ game, format, prize, winner, goods }, index) => (
          <li key={index}>
            <p>
              <strong>{t('takings.prize', { game, prize: namePrize(format, prize) })}</strong>{' '}
              <small>{[say(nameWinner(winner)), goods].filter(Boolean).join(' · ')}</small>
            </p>
            {winner.paid !== undefined && <b>{say(money(winner.paid, currency))}</b>}
          </li>
        ))}
      </ul>
    </Fold>
  );
}
