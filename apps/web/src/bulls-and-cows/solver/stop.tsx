import { formatReply, type Clue, type Reply } from '@parlour/engine/internal/bulls-and-cows';
import type { Stop } from '@parlour/engine/internal/solver';
import { formatNumber, list, t } from '@parlour/messages';
import type { CSSProperties, ReactNode, Ref } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { ReplyPegs } from '../reply.tsx';
import styles from './walker.module.css';

interface TrailProps {
  clues: readonly Clue[];
  /** The number of the tree's first guess: one more than the clues that it started from. */
  first: number;
  /** Hears how many steps of the trail to keep. */
  onBack: (steps: number) => void;
}

export function Trail({ clues, first, onBack }: TrailProps): ReactNode {
  if (clues.length === 0) return null;
  return (
    <ol aria-label={t('web.solver.trail')} className={styles.trail}>
      {clues.map((clue, step) => (
        <li key={step}>
          <button onClick={() => onBack(step)}>
            <Icon name="back" />
            <span className="spoken">
              {t('web.solver.back-to-guess', { number: first + step, guess: clue.guess })}
            </span>
            <Tiles text={clue.guess} />
            <ReplyPegs reply={clue} length={clue.guess.length} />
          </button>
        </li>
      ))}
    </ol>
  );
}

interface GuessProps {
  ref: Ref<HTMLDivElement>;
  stop: Stop;
  first: number;
}

export function Guess({ ref, stop, first }: GuessProps): ReactNode {
  const { clues, guess, secrets, examples, branches } = stop;
  const number = first + clues.length;
  const isFound = branches.length === 0;
  const left =
    secrets > examples.length
      ? t('web.solver.secrets-possible', { secrets })
      : t('web.solver.secret-is', { secrets: list(examples, 'or') });
  return (
    <div ref={ref} tabIndex={-1} className={styles.guess}>
      <h3>
        {isFound
          ? t('web.solver.found-with-guess', { number })
          : t('web.solver.guess-number', { number })}
        <span className="spoken">: {guess}</span>
      </h3>
      <Tiles key={guess} text={guess} look={isFound ? 'won' : 'plain'} turning />
      <p className="remark">{left}</p>
    </div>
  );
}

interface BranchesProps {
  stop: Stop;
  onFollow: (reply: Reply) => void;
}

export function Branches({ stop, onFollow }: BranchesProps): ReactNode {
  const most = Math.max(...stop.branches.map(({ secrets }) => secrets));
  return (
    <div>
      <p aria-hidden className={styles.captions}>
        <span>{t('web.solver.if-reply')}</span> <span>{t('web.solver.secrets')}</span>{' '}
        <span>{t('web.solver.then-guess')}</span>
      </p>
      <ul aria-label={t('web.solver.replies')} className={styles.branches}>
        {stop.branches.map(({ reply, secrets, next }) => (
          <li key={formatReply(reply)}>
            <button value={formatReply(reply)} onClick={() => onFollow(reply)}>
              <ReplyPegs reply={reply} length={stop.guess.length} />
              <span className={styles.share} style={{ '--share': secrets / most } as CSSProperties}>
                {formatNumber(secrets)}
              </span>
              <span className="spoken">
                {next
                  ? t('web.solver.branch-unit-then', { secrets, next })
                  : t('web.solver.branch-unit', { secrets })}
              </span>
              {next ? <Tiles text={next} /> : <strong>{t('web.solver.found')}</strong>}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
