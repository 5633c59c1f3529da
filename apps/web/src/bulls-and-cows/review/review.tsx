import { useAnswer } from '@parlour/client/internal/bulls-and-cows';
import {
  bullsInvitation,
  formatGuesses,
  retryConfig,
  type BullsConfig,
  type PlayedRound,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatLink } from '@parlour/engine/internal/shared';
import { formatLuck, summarise } from '@parlour/engine/internal/solver';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { LineChart } from '../../ui/chart/lazy.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { askReview } from '../coach/remote.ts';
import styles from './review.module.css';
import { Turn } from './turn.tsx';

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
