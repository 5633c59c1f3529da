import {
  compareSimulation,
  describeChance,
  describeDuration,
  describeOdds,
  parseSimulation,
  questionOptions,
  type OddsQuestion,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/internal/bingo';
import { counted, formatNumber, pickOptions } from '@parlour/engine/internal/shared';
import { useDraft } from '@parlour/client/internal/screens';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { LineChart } from '../../ui/chart/lazy.tsx';
import { Field, FieldRow, Form } from '../../ui/form.tsx';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import styles from './odds.module.css';
import type { Answer } from './worker.ts';

const spawn = (): Worker =>
  new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module' });

/** The usual simulation plays about this many tickets: a few seconds' work. */
const USUAL_TICKET_GAMES = 2_000_000;

/** The last simulation that finished, and the question that it was for. */
const NONE_KEPT = {
  asked: '',
  simulation: { games: 0, meanCalls: 0, standardError: 0, tieRate: 0, histogram: [] } as Simulation,
};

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
        <li key={name} className="piece">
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

interface ConfirmProps {
  question: OddsQuestion;
  /** Missing while it is being worked out. */
  answer: Answer | undefined;
}

export function Confirm({ question, answer }: ConfirmProps): ReactNode {
  const [request, setRequest] = useState<SimulationRequest>();
  const [{ asked, simulation }, keep] = useDraft('bingo-odds/simulation', NONE_KEPT);
  const asking = nameOf(question);
  const kept = asked === asking ? simulation : undefined;
  const games =
    kept?.games ?? Math.max(200, Number((USUAL_TICKET_GAMES / question.tickets).toPrecision(1)));
  return (
    <Panel title="Confirm by simulation">
      <Form
        parse={(fields) =>
          parseSimulation({ ...pickOptions(questionOptions(), question), ...fields })
        }
        onSubmit={setRequest}
      >
        <FieldRow>
          <Field
            name="games"
            label="Games to play"
            inputMode="numeric"
            defaultValue={formatNumber(games)}
          />
          <Button type="submit">Simulate</Button>
        </FieldRow>
      </Form>
      {request ? (
        <Run
          request={request}
          answer={answer}
          onDone={(simulation) => keep({ asked: asking, simulation })}
        />
      ) : kept && answer && nameOf(answer.question) === asking ? (
        <>
          <p>{compareSimulation(answer.question, kept, answer.odds).verdict}</p>
          <SideBySide simulation={kept} answer={answer} />
        </>
      ) : (
        <Remark>Each game deals new tickets and calls until someone wins.</Remark>
      )}
    </Panel>
  );
}

/** What a simulation's outcome depends on. */
export function nameOf({ format, pattern, tickets }: OddsQuestion): string {
  return `${format} ${pattern} ${tickets}`;
}

interface RunProps {
  request: SimulationRequest;
  answer: Answer | undefined;
  onDone: (simulation: Simulation) => void;
}

function Run({ request, answer, onDone }: RunProps): ReactNode {
  const [job, cancel] = useJob<SimulationRequest, number, Simulation>(spawn, request);
  const [simulation] = job.outcomes;
  const finish = useEffectEvent(onDone);
  useEffect(() => simulation && finish(simulation), [simulation]);
  const { status, progress = 0 } = job;
  if (status === 'failed') {
    return <Notice>The simulation could not start. Check your connection, then try again.</Notice>;
  }
  const played = `${formatNumber(progress)} of ${counted(request.games, 'game')}`;
  const comparison =
    simulation && answer && compareSimulation(answer.question, simulation, answer.odds);
  return (
    <>
      <p role="status">
        {comparison?.verdict ??
          (status === 'cancelled' ? `Cancelled after ${played}.` : 'Playing…')}
      </p>
      {comparison && <SideBySide simulation={simulation} answer={answer} />}
      {status === 'running' && (
        <>
          <Progress label="Games played" done={progress} total={request.games} />
          <Remark>{played}</Remark>
          <ButtonRow>
            <Button onClick={cancel}>Cancel</Button>
          </ButtonRow>
        </>
      )}
    </>
  );
}

function SideBySide({ simulation, answer }: { simulation: Simulation; answer: Answer }): ReactNode {
  const { question, odds } = answer;
  const { basis, rows, note } = compareSimulation(question, simulation, odds);
  const { games, histogram } = simulation;
  const onCall = (call: number): number => odds.curve[call]! - (odds.curve[call - 1] ?? 0);
  const first = Math.max(0, histogram.findIndex(Boolean) - 1);
  const calls = [...histogram.keys()].slice(first, histogram.findLastIndex(Boolean) + 2);
  return (
    <>
      <table aria-label="The odds and the simulation" className={`figures ${styles.comparison}`}>
        <thead>
          <tr>
            <th scope="col">First win</th>
            <th scope="col">Simulated</th>
            <th scope="col">{basis}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, simulated, calculated]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{simulated}</td>
              <td>{calculated}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Remark>{note}</Remark>
      <LineChart
        title="The share of games won on each call"
        xLabel="Call"
        yLabel="Games won on it"
        xs={calls}
        series={[
          { name: basis, values: calls.map(onCall) },
          { name: 'Simulated', values: calls.map((call) => histogram[call]! / games) },
        ]}
        formatY={formatPercent}
      />
    </>
  );
}

/** A share as a percentage to two decimal places, which never rounds to never or to always. */
function formatPercent(share: number): string {
  if (share > 0 && share < 0.0001) return '<0.01%';
  if (share < 1 && share > 0.9999) return '>99.99%';
  return `${Number((100 * share).toFixed(2))}%`;
}
