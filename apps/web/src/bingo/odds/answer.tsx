import { describeChance, describeDuration, describeOdds } from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import type { ReactNode } from 'react';
import { LineChart } from '../../ui/chart/lazy.tsx';
import styles from './odds.module.css';
import { formatPercent } from './percent.ts';
import type { Answer } from './worker.ts';

interface AnswerProps {
  /** Missing until the first one comes. */
  answer: Answer | undefined;
  seconds: number;
}

export function Headline({ answer, seconds }: AnswerProps): ReactNode {
  const odds = answer?.odds;
  const [time, unit = 'minutes'] = odds ? describeDuration(odds.meanCalls, seconds).split(' ') : [];
  const error = odds?.error;
  const margin = (size: number): number => Number(size.toPrecision(2));
  const figures = [
    {
      name: 'calls on average',
      value: odds?.meanCalls.toFixed(1),
      error: error && `±${margin(error.meanCalls)}`,
    },
    {
      name: `${unit} a game`,
      value: time,
      error: error && `±${margin(error.meanCalls * seconds)} s`,
    },
    {
      name: 'of games tie',
      value: odds && `${Number((100 * odds.tieRate).toFixed(1))}%`,
      error: error && `±${margin(100 * error.tieRate)}`,
    },
  ];
  return (
    <ul aria-label="The first win" className={styles.headline}>
      {figures.map(({ name, value = '…', error }) => (
        <li key={name}>
          <strong>{value}</strong> {name} {error && <small>estimate, {error}</small>}
        </li>
      ))}
    </ul>
  );
}

export function Details({ answer, seconds }: AnswerProps & { answer: Answer }): ReactNode {
  const { question, odds, alone } = answer;
  const { range, chance, estimate } = describeOdds({ ...question, seconds }, odds);
  const many = `${counted(question.tickets, 'ticket')}${odds.exact ? '' : ' (estimate)'}`;
  return (
    <>
      <LineChart
        title="The chance that the game is won by each call"
        xLabel="Call"
        yLabel="Won by then"
        xs={[...odds.curve.keys()]}
        series={[
          { name: many, values: odds.curve },
          ...(question.tickets > 1 ? [{ name: 'One ticket alone', values: alone.curve }] : []),
        ]}
        formatY={formatPercent}
        marker={{ x: question.balls, label: `Ball ${question.balls}` }}
      />
      <ul aria-label="In words" className={styles.words}>
        <li>{range}</li>
        <li>{chance}</li>
        <li>
          One ticket alone, by ball {question.balls}: {describeChance(alone.probability)}
          {alone.probability > 0 && alone.probability < 1 && (
            <>
              , or exactly <span className={styles.fraction}>{alone.fraction}</span>
            </>
          )}
          .
        </li>
        <li>{estimate ?? 'These figures are exact, not simulated.'}</li>
      </ul>
    </>
  );
}
