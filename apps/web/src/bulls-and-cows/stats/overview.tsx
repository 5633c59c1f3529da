import { useColours, writeCode } from '@parlour/client/internal/bulls-and-cows';
import {
  ASSISTED_NOTE,
  describeDuels,
  describeOutcome,
  nameRound,
  type Round,
  type Stats,
} from '@parlour/engine/internal/bulls-and-cows';
import { playedAt } from '@parlour/engine/internal/shared';
import { formatDate, say, t } from '@parlour/messages';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { titleOf } from '../../ui/title.ts';
import { Guess, SmallCode } from '../code.tsx';
import { ReplyPegs } from '../reply.tsx';
import { ReviewButton } from '../review/button.tsx';
import styles from './stats.module.css';
import { Variants } from './variants.tsx';

const FIRST_SHOWN = 6;

export function Overview({ stats }: { stats: Stats }): ReactNode {
  const { played, variants, recent, duels } = stats;
  const scores = duels
    .map(describeDuels)
    .map(([score, foe]) => [titleOf(say(foe)), say(score)] as const);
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
        <Panel title={t('web.duel.duels-won')}>
          <Scores scores={Object.fromEntries(scores)} />
        </Panel>
      )}
    </>
  );
}

/** A streak shows once there has been one. */
function Totals({ played, won, assisted, streak, dailyStreak: daily }: Stats): ReactNode {
  const scores = {
    [t('web.stats.played')]: played,
    [t('web.stats.won')]: won,
    ...(streak.longest > 0 && {
      [t('web.stats.streak')]: streak.current,
      [t('web.stats.longest-streak')]: streak.longest,
    }),
    ...(daily.longest > 0 && {
      [t('web.stats.daily-streak')]: daily.current,
      [t('web.stats.longest-daily')]: daily.longest,
    }),
  };
  return (
    <Panel>
      <Scores scores={scores} />
      {assisted > 0 && (
        <Remark>{t('web.stats.assisted-rounds', { rounds: assisted, note: ASSISTED_NOTE })}</Remark>
      )}
    </Panel>
  );
}

/** One round makes no totals worth reading, so it is shown itself. */
function FirstRound({ round }: { round: Round }): ReactNode {
  const { view } = round;
  const { rules, status, clues, secret, assisted } = view;
  const [colours] = useColours(rules);
  return (
    <Panel title={t('web.stats.first-round', { outcome: describeOutcome(status, clues.length) })}>
      <Remark>
        {titleOf(say(nameRound(round)))} · {whenPlayed(round)}
        {status !== 'won' &&
          ` · ${t('web.stats.secret-was', { secret: writeCode(colours, secret!) })}`}
      </Remark>
      {clues.length > 0 && (
        <>
          <ol
            aria-label={t('web.stats.round-guesses')}
            className={styles.replay}
            style={{ '--length': rules.length } as CSSProperties}
          >
            {clues.map((clue, index) => (
              <li key={index}>
                <Guess clue={clue} colours={colours} />
                <ReplyPegs reply={clue} length={rules.length} colours={colours} />
              </li>
            ))}
          </ol>
          <ReviewButton round={view} />
        </>
      )}
      {assisted && <Remark>{t('web.stats.was-assisted', { note: ASSISTED_NOTE })}</Remark>}
    </Panel>
  );
}

function Recent({ rounds }: { rounds: readonly Round[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rounds : rounds.slice(0, FIRST_SHOWN);
  return (
    <Panel title={t('web.stats.recent')}>
      <ol aria-label={t('web.stats.recent')} className={styles.recent}>
        {shown.map((round) => {
          const { record, view } = round;
          const when = whenPlayed(round);
          return (
            <li key={record.id}>
              <Secret view={view} />
              <p>
                <strong>{titleOf(say(describeOutcome(view.status, view.clues.length)))}</strong>{' '}
                {view.assisted && <span className={styles.tag}>{t('screen.stats.assisted')}</span>}
                <small>
                  {titleOf(say(nameRound(round)))} · {when}
                </small>
              </p>
              {view.clues.length > 0 && (
                <ReviewButton name={t('web.stats.review-round', { when })} round={view} />
              )}
            </li>
          );
        })}
      </ol>
      {shown.length < rounds.length && (
        <Button onClick={() => setShowsAll(true)}>{t('web.stats.show-more')}</Button>
      )}
    </Panel>
  );
}

function Secret({ view }: Pick<Round, 'view'>): ReactNode {
  const [colours] = useColours(view.rules);
  return (
    <span className={styles.code} data-won={view.status === 'won' || undefined}>
      <SmallCode code={view.secret ?? ''} colours={colours} />
    </span>
  );
}

function whenPlayed({ record }: Round): string {
  return formatDate(new Date(playedAt(record)), { dateStyle: 'medium', timeStyle: 'short' });
}
