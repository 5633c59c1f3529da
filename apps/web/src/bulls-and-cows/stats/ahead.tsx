import type { Stats } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import styles from './stats.module.css';

/** By then a player knows what there is to play. */
const NEWCOMERS_ROUNDS = 10;

/** What the page cannot show yet and how to earn it, in place of empty boxes. */
export function Ahead({ stats }: { stats: Stats }): ReactNode {
  const { played, variants, dailyStreak, duels } = stats;
  const wins = Math.max(0, ...variants.map(({ periods }) => periods.length));
  const goals = [
    wins < 2 && ['/bulls', t('web.stats.skill'), t('web.stats.goal.skill', { wins })],
    dailyStreak.longest === 0 && [
      '/bulls/daily',
      t('web.stats.goal.daily-title'),
      t('web.stats.goal.daily'),
    ],
    duels.length === 0 && ['/bulls/duel', t('web.duel.duels-won'), t('web.stats.goal.duel')],
  ].filter((goal) => !!goal);
  if (goals.length === 0 || played >= NEWCOMERS_ROUNDS) return null;
  return (
    <section className="stack tight">
      <h2>{t('web.stats.still-to-come')}</h2>
      <ul className={styles.goals}>
        {goals.map(([href, title, how]) => (
          <li key={href}>
            <Link href={href!}>
              <p>
                <strong>{title}</strong> <small>{how}</small>
              </p>
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
