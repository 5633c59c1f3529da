import { namePrize, winsOf, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import styles from './wins.module.css';

/** Every prize that a guest has won in the night, to show when collecting. */
export function Wins({ view }: { view: NightView }): ReactNode {
  const wins = winsOf(view);
  if (wins.length === 0) return null;
  return (
    <section className={styles.wins}>
      <h2>{t('web.guest.wins.title', { count: wins.length })}</h2>
      <p>{t('web.guest.wins.collect', { name: view.you!.name })}</p>
      <ul aria-label={t('web.guest.wins.label')}>
        {wins.map(({ game, format, prize, serial, wonAt, isShared }, index) => (
          <li key={index}>
            <p>
              <strong>
                {say(namePrize(format, prize))}
                {prize.reward && `: ${prize.reward}`}
              </strong>{' '}
              <small>
                {t('web.guest.wins.when', { game, call: wonAt, shared: String(isShared) })}
              </small>
            </p>{' '}
            <span>
              {rich('web.guest.wins.card', { serial, b: (text) => <strong>{text}</strong> })}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
