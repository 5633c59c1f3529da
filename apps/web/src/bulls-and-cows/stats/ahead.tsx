import type { Stats } from '@parlour/engine/internal/bulls-and-cows';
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
  const more = wins > 0 ? 'once more' : 'twice';
  const goals = [
    wins < 2 && ['/bulls', 'Skill over time', `Win ${more} without help to start the line.`],
    dailyStreak.longest === 0 && ['/bulls/daily', 'A daily streak', "Crack today's puzzle."],
    duels.length === 0 && ['/bulls/duel', 'Duels won', 'Race the computer or a friend.'],
  ].filter((goal) => !!goal);
  if (goals.length === 0 || played >= NEWCOMERS_ROUNDS) return null;
  return (
    <section className="stack tight">
      <h2>Still to come</h2>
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
