import {
  describeChance,
  describeOdds,
  describeRules,
  describeTwins,
  durationOf,
  formatOf,
  twoDigits,
} from '@parlour/engine/internal/bingo';
import { decimal, formatNumber, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { LineChart } from '../../ui/chart/lazy.tsx';
import styles from './odds.module.css';
import type { Answer } from './serve-odds.ts';

/** In characters. A longer one tells a reader nothing. */
const LONGEST_FRACTION = 11;

interface AnswerProps {
  /** Missing until the first one comes. */
  answer: Answer | undefined;
  seconds: number;
}

export function Headline({ answer, seconds }: AnswerProps): ReactNode {
  const odds = answer?.odds;
  const time = odds ? durationOf(odds.meanCalls, seconds) : { amount: 0, unit: 'minute' };
  const error = odds?.error;
  const figures = [
    {
      name: t('web.odds.headline.calls'),
      value: odds && say(decimal(odds.meanCalls, 1)),
      error: error && t('web.odds.headline.error', { error: twoDigits(error.meanCalls) }),
    },
    {
      name: t('web.odds.headline.time', time),
      value: odds && formatNumber(time.amount),
      error:
        error && t('web.odds.headline.time-error', { error: twoDigits(error.meanCalls * seconds) }),
    },
    {
      name: t('web.odds.headline.ties'),
      value: odds && formatNumber(odds.tieRate, { style: 'percent', maximumFractionDigits: 1 }),
      error: error && t('web.odds.headline.error', { error: twoDigits(100 * error.tieRate) }),
    },
  ];
  return (
    <ul aria-label={t('web.odds.headline')} className={styles.headline}>
      {figures.map(({ name, value = '…', error }, index) => (
        <li key={index} className="piece">
          <strong>{value}</strong> {name} {error && <small>{error}</small>}
        </li>
      ))}
    </ul>
  );
}

export function Details({ answer, seconds }: AnswerProps & { answer: Answer }): ReactNode {
  const { question, odds, alone } = answer;
  const { range, chance, estimate } = describeOdds({ ...question, seconds }, odds);
  const { tickets: count, balls: ball } = question;
  const many = odds.exact
    ? t('screen.bingo.tickets', { count })
    : t('web.odds.curve.estimate', { count });
  const rules = describeRules(question);
  const twins = describeTwins(formatOf(question), count);
  const lone = { ball, chance: describeChance(alone.probability) };
  return (
    <>
      <LineChart
        title={t('web.odds.curve.title')}
        xLabel={t('web.odds.curve.call')}
        yLabel={t('web.odds.curve.won')}
        xs={[...odds.curve.keys()]}
        series={[
          { name: many, values: odds.curve },
          ...(count > 1 ? [{ name: t('web.odds.curve.alone'), values: alone.curve }] : []),
        ]}
        formatY={formatPercent}
        marker={{ x: ball, label: t('web.odds.curve.marker', { ball }) }}
      />
      <ul aria-label={t('web.odds.in-words')} className={styles.words}>
        {rules && <li>{say(rules)}</li>}
        {twins && <li>{say(twins)}</li>}
        <li>{say(range)}</li>
        <li>{say(chance)}</li>
        <li>
          {alone.probability > 0 &&
          alone.probability < 1 &&
          alone.fraction!.length <= LONGEST_FRACTION
            ? t('web.odds.alone-exactly', { ...lone, fraction: alone.fraction! })
            : t('web.odds.alone', lone)}
        </li>
        <li>{estimate ? say(estimate) : t('web.odds.exact')}</li>
      </ul>
    </>
  );
}

/** A share as a percentage to two decimal places, which never rounds to never or to always. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.0001) return `<${formatPercent(0.0001)}`;
  if (share < 1 && share > 0.9999) return `>${formatPercent(0.9999)}`;
  return formatNumber(share, { style: 'percent', maximumFractionDigits: 2 });
}
