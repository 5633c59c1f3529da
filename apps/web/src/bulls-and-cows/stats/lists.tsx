import { nameVariant } from '@parlour/engine/bulls-and-cows/config';
import { puzzleNumber } from '@parlour/engine/bulls-and-cows/daily/calendar';
import type { DuelStats, Round } from '@parlour/engine/bulls-and-cows/stats/stats';
import { counted, formatNumber } from '@parlour/engine/words';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { ReviewButton } from '../review/button.tsx';
import { capitalise } from '../rule-fields.tsx';
import styles from './stats.module.css';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const FIRST_SHOWN = 6;

/** The latest rounds, each with its review. */
export function Recent({ rounds }: { rounds: readonly Round[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rounds : rounds.slice(0, FIRST_SHOWN);
  return (
    <Panel title="Recent rounds">
      <ol aria-label="Recent rounds" className={styles.recent}>
        {shown.map(({ record: { id, config, startedAt }, view }) => {
          const when = WHEN.format(new Date(startedAt));
          const guesses = counted(view.clues.length, 'guess', 'guesses');
          const kind = nameVariant(config);
          return (
            <li key={id}>
              <span className={styles.code} data-won={view.status === 'won' || undefined}>
                {view.secret}
              </span>
              <p>
                <strong>{view.status === 'won' ? guesses : `Gave up after ${guesses}`}</strong>{' '}
                {view.assisted && <span className={styles.tag}>Assisted</span>}
                <small>
                  {config.date
                    ? `Daily #${puzzleNumber(config.date)}${config.hard ? ', hard' : ''}`
                    : capitalise(kind)}{' '}
                  · {when}
                </small>
              </p>
              {view.clues.length > 0 && (
                <ReviewButton name={`Review the round of ${when}`} config={config} view={view} />
              )}
            </li>
          );
        })}
      </ol>
      {shown.length < rounds.length && <Button onClick={() => setShowsAll(true)}>Show more</Button>}
    </Panel>
  );
}

/** The duels won against each kind of opponent. */
export function Duels({ duels }: { duels: readonly DuelStats[] }): ReactNode {
  const scores = duels.map(({ opponent, played, won }): [string, string] => [
    opponent === 'friend' ? 'Player 1, against a friend' : `Against ${opponent}`,
    `${formatNumber(won)} of ${formatNumber(played)}`,
  ]);
  return (
    <Panel title="Duels won">
      <Scores scores={Object.fromEntries(scores)} />
    </Panel>
  );
}
