import { money, nameLine, amountOf, type Accounts } from '@parlour/engine/internal/night';
import { formatNumber, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Remark } from '../../../ui/panel.tsx';
import styles from './totals.module.css';

interface TotalsProps {
  accounts: Accounts;
  currency: string;
}

/** Taken, paid out and raised, and then what was sold. */
export function Totals({ accounts, currency }: TotalsProps): ReactNode {
  const { taken, paidOut, raised, income } = accounts;
  const said = (amount: number): string => say(money(amount, currency));
  const figures = [
    [t('web.takings.taken'), taken],
    [t('web.takings.paid-out'), paidOut],
    [t('web.takings.raised'), raised],
  ] as const;
  return (
    <>
      <dl className={styles.totals}>
        {figures.map(([name, amount], index) => (
          <div key={index} className="well" data-won={index === 2}>
            <dt>{name}</dt>
            <dd>{said(amount)}</dd>
          </div>
        ))}
      </dl>
      {income.length === 0 ? (
        <Remark>{t('web.takings.nothing-sold')}</Remark>
      ) : (
        <table className={styles.lines}>
          <thead>
            <tr>
              <th>{t('web.till.sold')}</th>
              <th>{t('takings.csv.count')}</th>
              <th>{t('web.takings.each')}</th>
              <th>{t('web.takings.taken')}</th>
            </tr>
          </thead>
          <tbody>
            {income.map((line, index) => (
              <tr key={index}>
                <th scope="row">{say(nameLine(line))}</th>
                <td>{formatNumber(line.count)}</td>
                <td>{said(line.price)}</td>
                <td>{said(amountOf(line))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
