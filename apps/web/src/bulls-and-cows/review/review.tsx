import { sayIn, useAnswer, useColours } from '@parlour/client/internal/bulls-and-cows';
import {
  bullsInvitation,
  formatGuesses,
  retryConfig,
  type BullsConfig,
  type PlayedRound,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatLink } from '@parlour/engine/internal/shared';
import {
  commentOn,
  costliestTurn,
  formatLuck,
  nameVerdict,
  summarise,
  verdictOf,
  type ReviewTurn,
} from '@parlour/engine/internal/solver';
import { formatNumber, say, t } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import { openPage } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { LineChart } from '../../ui/chart/lazy.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { askReview } from '../coach/remote.ts';
import { Guess, SmallCode, type InColours } from '../code.tsx';
import { ReplyPegs } from '../reply.tsx';
import styles from './review.module.css';

export interface ReviewProps {
  round: PlayedRound;
  /** Starts a second try. Without it, one opens at `/bulls`. */
  onRetry?: ((config: BullsConfig) => void) | undefined;
}

export function Review({ round, onRetry }: ReviewProps): ReactNode {
  const answer = useAnswer(askReview, round);
  const [colours] = useColours(round.rules);
  if (!answer) return <Remark>{t('screen.review.grading')}</Remark>;
  if (!answer.ok) return <Notice>{say(answer.problem)}</Notice>;
  const { turns, lost, luck, exact } = answer.value;
  const left = [turns[0]!.before, ...turns.map(({ remaining }) => remaining)];
  const about = exact ? '' : '≈';
  const costliest = round.secret ? costliestTurn(answer.value) : undefined;

  function retry(kept: number): void {
    const second = retryConfig(round, kept);
    if (onRetry) onRetry(second);
    else openPage(formatLink(bullsInvitation(second, '')));
  }

  return (
    <div className={styles.review}>
      <div className={styles.summary}>
        <Scores
          scores={{
            [t('web.review.guesses')]: turns.length,
            [t('web.review.lost-by-choice')]: about + say(formatGuesses(lost)),
            [t('screen.review.luck')]: about + say(formatLuck(luck)),
          }}
        />
        <p>{say(summarise(answer.value))}</p>
        {costliest !== undefined && (
          <Button icon="undo" onClick={() => retry(costliest)}>
            {t('web.review.replay-costliest', { turn: costliest + 1 })}
          </Button>
        )}
        <div className={styles.chart}>
          <LineChart
            log
            title={t('web.review.chart.title')}
            xLabel={t('web.review.chart.guesses')}
            yLabel={t('web.review.chart.secrets')}
            xs={[...left.keys()]}
            series={[{ name: t('web.review.chart.secrets'), values: left }]}
          />
          <Remark>
            {t('web.review.explanation')}
            {!exact && ` ${t('web.review.estimates')}`}
          </Remark>
        </div>
      </div>
      <ol aria-label={t('web.review.turns')} className={styles.turns}>
        {turns.map((turn, index) => (
          <Turn
            key={index}
            turn={turn}
            colours={colours}
            number={index + 1}
            onRetry={round.secret ? () => retry(index) : undefined}
          />
        ))}
      </ol>
    </div>
  );
}

interface TurnProps extends InColours {
  turn: ReviewTurn;
  number: number;
  /** Plays on from just before this guess. */
  onRetry: (() => void) | undefined;
}

function Turn({ turn, number, colours, onRetry }: TurnProps): ReactNode {
  const { guess, remaining, best, lost, luck, exact } = turn;
  const about = exact ? '' : '≈';
  const figures = [
    [t('screen.review.left'), formatNumber(remaining)],
    [t('screen.review.best'), <SmallCode key="best" code={best} colours={colours} />],
    [t('screen.review.lost'), about + say(formatGuesses(lost))],
    [t('screen.review.luck'), about + say(formatLuck(luck))],
  ];
  return (
    <li className={styles.turn} style={{ '--length': guess.length } as CSSProperties}>
      <div className={styles.clue} data-turn={number}>
        <Guess clue={turn} colours={colours} />
        <ReplyPegs reply={turn} length={guess.length} colours={colours} />
        <strong className={styles.verdict} data-verdict={verdictOf(turn)}>
          {say(nameVerdict(verdictOf(turn)))}
        </strong>
      </div>
      <p>{sayIn(colours, commentOn(turn))}</p>
      <dl>
        {figures.map(([name, figure], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {onRetry && (
        <Button
          tone="quiet"
          icon="undo"
          aria-label={t('web.review.retry-from', { turn: number })}
          onClick={onRetry}
        >
          {t('web.review.retry')}
        </Button>
      )}
    </li>
  );
}
