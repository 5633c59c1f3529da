import {
  namePrize,
  nameWinnings,
  winsOf,
  type NightView,
  type Win,
} from '@parlour/engine/internal/night';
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
        {wins.map((win, index) => (
          <Item key={index} win={win} />
        ))}
      </ul>
    </section>
  );
}

function Item({ win }: { win: Win }): ReactNode {
  const { game, format, prize, serial, wonAt, isUncalled } = win;
  const shared = String(win.isShared);
  const winnings = nameWinnings(win);
  return (
    <li>
      <p>
        <strong>
          {say(namePrize(format, prize))}
          {winnings && `: ${say(winnings)}`}
        </strong>{' '}
        <small>
          {isUncalled
            ? t('web.guest.wins.when-uncalled', { game, shared })
            : t('web.guest.wins.when', { game, call: wonAt, shared })}
        </small>
      </p>{' '}
      <span>{rich('web.guest.wins.card', { serial, b: (text) => <strong>{text}</strong> })}</span>
    </li>
  );
}
