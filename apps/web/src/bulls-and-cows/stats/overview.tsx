import {
  ASSISTED_NOTE,
  describeDuels,
  describeOutcome,
  nameRound,
  type Round,
  type Stats,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted, playedAt } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { titleOf } from '../../ui/title.ts';
import { ReviewButton } from '../review/button.tsx';
import styles from './stats.module.css';
import { Variants } from './variants.tsx';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const FIRST_SHOWN = 6;

export function Overview({ stats }: { stats: Stats }): ReactNode {
  const { played, won, assisted, streak, dailyStreak, variants, recent, duels } = stats;
  const scores = duels.map(describeDuels).map(([score, foe]) => [titleOf(foe), score] as const);
  return (
    <>
      <Panel>
        <Scores
          scores={{
            Played: played,
            Won: won,
            'Wins in a row': streak.current,
            'Most in a row': streak.longest,
            'Daily streak': dailyStreak.current,
            'Longest daily': dailyStreak.longest,
          }}
        />
        {assisted > 0 && (
          <Remark>
            {counted(assisted, 'round was', 'rounds were')} assisted. {ASSISTED_NOTE}
          </Remark>
        )}
      </Panel>
      {variants.length > 0 && <Variants variants={variants} />}
      {recent.length > 0 && <Recent rounds={recent} />}
      {duels.length > 0 && (
        <Panel title="Duels won">
          <Scores scores={Object.fromEntries(scores)} />
        </Panel>
      )}
    </>
  );
}

function Recent({ rounds }: { rounds: readonly Round[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rounds : rounds.slice(0, FIRST_SHOWN);
  return (
    <Panel title="Recent rounds">
      <ol aria-label="Recent rounds" className={styles.recent}>
        {shown.map((round) => {
          const { record, view } = round;
          const when = WHEN.format(new Date(playedAt(record)));
          return (
            <li key={record.id}>
              <span className={styles.code} data-won={view.status === 'won' || undefined}>
                {view.secret}
              </span>
              <p>
                <strong>{titleOf(describeOutcome(view.status, view.clues.length))}</strong>{' '}
                {view.assisted && <span className={styles.tag}>Assisted</span>}
                <small>
                  {titleOf(nameRound(round))} · {when}
                </small>
              </p>
              {view.clues.length > 0 && (
                <ReviewButton name={`Review the round of ${when}`} round={view} />
              )}
            </li>
          );
        })}
      </ol>
      {shown.length < rounds.length && <Button onClick={() => setShowsAll(true)}>Show more</Button>}
    </Panel>
  );
}
