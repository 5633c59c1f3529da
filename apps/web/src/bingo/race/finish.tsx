import { browserStore } from '@parlour/client';
import { describeAnswer, type Race } from '@parlour/client/internal/bingo';
import {
  describeFinish,
  describeRaceChance,
  describeRaceScore,
  describeWinner,
  formatOf,
  readRaceScore,
  type RaceChance,
  type RaceQuestion,
  type RaceScore,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Ending } from '../../play/layout.tsx';
import { useJob } from '../../ui/job/use-job.ts';
import { Ticket } from '../ticket.tsx';
import styles from './finish.module.css';
import { Pawn } from './track.tsx';

const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url));

export function Finish({ race, onAgain }: { race: Race; onAgain: () => void }): ReactNode {
  const { view, record } = race;
  const result = view.result!;
  const format = formatOf(view);
  const hasWon = result.winner === 'player';
  return (
    <div className={styles.finish}>
      <Ending message={say(describeWinner(view, result))} won={hasWon} onAgain={onAgain} />
      <p>{say(describeFinish(record.config, view, result))}</p>
      <Chance {...view} />
      <Score />
      {view.answered && <p className="remark">{describeAnswer(view)}</p>}
      {!hasWon && (
        <div className={styles.winner} data-wide={format.fingerprint ?? format.strip}>
          <p aria-hidden>
            <span>
              <Pawn name={result.winner} />
            </span>
            {t('screen.race.winning-card')}
          </p>
          <Ticket format={format} card={result.card} label={t('screen.race.winning-card')} />
        </div>
      )}
    </div>
  );
}

function Score(): ReactNode {
  const [score, setScore] = useState<RaceScore>();
  // The session's own notice tells of a store that fails.
  useEffect(() => void readRaceScore(browserStore).then(setScore, () => {}), []);
  return (
    <p className={styles.score}>{score && score.races > 1 && say(describeRaceScore(score))}</p>
  );
}

function Chance({ format, pattern, cards, rivals }: RaceQuestion): ReactNode {
  const question = useMemo(
    () => ({ format, pattern, cards, rivals }),
    [format, pattern, cards, rivals],
  );
  const [{ status, outcomes }] = useJob<RaceQuestion, never, RaceChance>(spawn, question);
  const waiting = status === 'failed' ? t('web.ui.part-missing') : t('screen.race.working-out');
  return (
    <p role="status" className={styles.chance}>
      {outcomes[0] ? say(describeRaceChance(outcomes[0])) : waiting}
    </p>
  );
}
