import { formatGuesses, isWin } from '@parlour/engine/internal/bulls-and-cows';
import { formatNumber } from '@parlour/engine/internal/shared';
import { commentOn, formatLuck, verdictOf, type ReviewTurn } from '@parlour/engine/internal/solver';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { ReplyPegs } from '../reply.tsx';
import styles from './review.module.css';

interface TurnProps {
  turn: ReviewTurn;
  number: number;
  /** Plays on from just before this guess. */
  onRetry: (() => void) | undefined;
}

export function Turn({ turn, number, onRetry }: TurnProps): ReactNode {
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
