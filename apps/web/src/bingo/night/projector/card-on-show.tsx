import {
  describeVerdict,
  namePrize,
  winOf,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { formatOf } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { ClaimedCard } from '../claimed-card.tsx';
import { shoutFor } from '../shout.ts';
import styles from './display.module.css';
import { fit } from './fit.ts';

export function CardOnShow({ view, verdict }: { view: NightView; verdict: Verdict }): ReactNode {
  const { won, serial, prize = view.prize } = verdict;
  const message = say(describeVerdict(verdict));
  const name = winOf(view, serial)?.name;
  return (
    <div className={styles.show} data-strip={formatOf(view).strip}>
      <div className={styles.card}>
        <ClaimedCard view={view} verdict={verdict} />
      </div>
      <div className={won ? styles.won : styles.lost}>
        <h2>
          {won
            ? shoutFor(view, prize)
            : view.asked
              ? t('web.night.not-yet')
              : t('web.night.wall.no-win')}
        </h2>
        {name && <strong style={fit(name, 20)}>{name}</strong>}
        <p style={fit(message, 60)}>{message}</p>
        <small>
          {say(namePrize(view.format, view.prizes[prize]!))} · {say(formatOf(view).name)}
        </small>
      </div>
    </div>
  );
}
