import {
  ASSISTED_NOTE,
  describeDuels,
  describeOutcome,
  isWin,
  nameRound,
  type Round,
  type Stats,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted, playedAt } from '@parlour/engine/internal/shared';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { titleOf } from '../../ui/title.ts';
import { Tiles } from '../../ui/tiles.tsx';
import { ReplyPegs } from '../reply.tsx';
import { ReviewButton } from '../review/button.tsx';
import styles from './stats.module.css';
import { Variants } from './variants.tsx';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const FIRST_SHOWN = 6;

export function Overview({ stats }: { stats: Stats }): ReactNode {
  const { played, variants, recent, duels } = stats;
  const scores = duels.map(describeDuels).map(([score, foe]) => [titleOf(foe), score] as const);
  return (
    <>
      {played === 1 && (
        <Variants variants={variants}>
          <FirstRound round={recent[0]!} />
        </Variants>
      )}
      {played > 1 && (
        <>
          <Totals {...stats} />
          <Variants variants={variants} />
          <Recent rounds={recent} />
        </>
      )}
      {duels.length > 0 && (
        <Panel title="Duels won">
          <Scores scores={Object.fromEntries(scores)} />
        </Panel>
      )}
    </>
  );
}

/** A streak shows once there has been one. */
function Totals({ played, won, assisted, streak, dailyStreak: daily }: Stats): ReactNode {
  const scores = {
    Played: played,
    Won: won,
    ...(streak.longest > 0 && { 'Wins in a row': streak.current, 'Most in a row': streak.longest }),
    ...(daily.longest > 0 && { 'Daily streak': daily.current, 'Longest daily': daily.longest }),
  };
  return (
    <Panel>
      <Scores scores={scores} />
      {assisted > 0 && (
        <Remark>
          {counted(assisted, 'round was', 'rounds were')} assisted. {ASSISTED_NOTE}
        </Remark>
      )}
    </Panel>
  );
}

/** One round makes no totals worth reading, so it is shown itself. */
function FirstRound({ round }: { round: Round }): ReactNode {
  const { record, view } = round;
  const { rules, status, clues, secret, assisted } = view;
  return (
    <Panel title={`Your first round: ${describeOutcome(status, clues.length)}`}>
      <Remark>
        {titleOf(nameRound(round))} · {WHEN.format(new Date(playedAt(record)))}
        {status !== 'won' && ` · The secret was ${secret}`}
      </Remark>
      {clues.length > 0 && (
        <>
          <ol
            aria-label="Guesses"
            className={styles.replay}
            style={{ '--length': rules.length } as CSSProperties}
          >
            {clues.map((clue, index) => (
              <li key={index}>
                <span className="spoken">{clue.guess}: </span>
                <Tiles text={clue.guess} look={isWin(clue) ? 'won' : 'plain'} />
                <ReplyPegs reply={clue} length={rules.length} />
              </li>
            ))}
          </ol>
          <ReviewButton round={view} />
        </>
      )}
      {assisted && <Remark>It was assisted. {ASSISTED_NOTE}</Remark>}
    </Panel>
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
