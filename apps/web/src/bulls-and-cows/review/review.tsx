import { useAnswer } from '@parlour/client/internal/bulls-and-cows';
import {
  bullsInvitation,
  formatGuesses,
  isWin,
  retryConfig,
  type BullsConfig,
  type PlayedRound,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatLink, formatNumber } from '@parlour/engine/internal/shared';
import {
  commentOn,
  formatLuck,
  summarise,
  verdictOf,
  type ReviewTurn,
} from '@parlour/engine/internal/solver';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { LineChart } from '../../ui/chart/lazy.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { askReview } from '../coach/remote.ts';
import { ReplyPegs } from '../reply.tsx';
import styles from './review.module.css';

export interface ReviewProps {
  round: PlayedRound;
  /** Starts a second try. Without it, one opens at `/bulls`. */
  onRetry?: ((config: BullsConfig) => void) | undefined;
}

export function Review({ round, onRetry }: ReviewProps): ReactNode {
  const router = useRouter();
  const answer = useAnswer(askReview, round);
  if (!answer) return <Remark>Grading your guesses…</Remark>;
  if (!answer.ok) return <Notice>{answer.problem.message}</Notice>;
  const { turns, lost, luck, exact } = answer.value;
  const left = [turns[0]!.before, ...turns.map(({ remaining }) => remaining)];
  const about = exact ? '' : '≈';

  function retry(kept: number): void {
    const second = retryConfig(round, kept);
    if (onRetry) onRetry(second);
    else router.push(formatLink(bullsInvitation(second, '')));
  }

  return (
    <div className={styles.review}>
      <div className={styles.summary}>
        <Scores
          scores={{
            Guesses: turns.length,
            'Lost by choice': about + formatGuesses(lost),
            Luck: about + formatLuck(luck),
          }}
        />
        <p>{summarise(answer.value)}</p>
        <div className={styles.chart}>
          <LineChart
            log
            title="Secrets left after each guess"
            xLabel="Guesses made"
            yLabel="Secrets left"
            xs={[...left.keys()]}
            series={[{ name: 'Secrets left', values: left }]}
          />
          <Remark>
            Lost is how many guesses a choice costs on average, whatever the reply. Luck is how many
            the reply saved, against the usual one.
          </Remark>
        </div>
      </div>
      <ol aria-label="Graded guesses" className={styles.turns}>
        {turns.map((turn, index) => (
          <Turn
            key={index}
            turn={turn}
            number={index + 1}
            onRetry={round.secret ? () => retry(index) : undefined}
          />
        ))}
      </ol>
    </div>
  );
}

interface TurnProps {
  turn: ReviewTurn;
  number: number;
  /** Plays on from just before this guess. */
  onRetry: (() => void) | undefined;
}

function Turn({ turn, number, onRetry }: TurnProps): ReactNode {
  const { guess, remaining, best, lost, luck, exact } = turn;
  const about = exact ? '' : '≈';
  const figures = {
    Left: formatNumber(remaining),
    Best: best,
    Lost: about + formatGuesses(lost),
    Luck: about + formatLuck(luck),
  };
  return (
    <li className={styles.turn}>
      <div className={styles.clue} data-turn={number}>
        <span className="spoken">{guess}: </span>
        <Tiles text={guess} look={isWin(turn) ? 'won' : 'plain'} />
        <ReplyPegs reply={turn} length={guess.length} />
        <strong className={styles.verdict} data-verdict={verdictOf(turn)}>
          {verdictOf(turn)}
        </strong>
      </div>
      <p>{commentOn(turn)}</p>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {onRetry && (
        <Button
          tone="quiet"
          icon="undo"
          aria-label={`Try again from guess ${number}`}
          onClick={onRetry}
        >
          Try again
        </Button>
      )}
    </li>
  );
}
