import {
  compareSimulation,
  parseSimulation,
  questionOptions,
  type Comparison,
  type Odds,
  type OddsQuestion,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/internal/bingo';
import { counted, formatNumber, pickOptions } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { LineChart } from '../../ui/chart/lazy.tsx';
import { Field, FieldRow, Form } from '../../ui/form.tsx';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import styles from './odds.module.css';
import { formatPercent } from './percent.ts';
import type { Answer } from './worker.ts';

const spawn = (): Worker =>
  new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module' });

/** The usual simulation plays about this many tickets: a few seconds' work. */
const USUAL_TICKET_GAMES = 2_000_000;

interface ConfirmProps {
  question: OddsQuestion;
  /** Missing while it is being worked out. */
  answer: Answer | undefined;
}

export function Confirm({ question, answer }: ConfirmProps): ReactNode {
  const [request, setRequest] = useState<SimulationRequest>();
  const games = Math.max(200, Number((USUAL_TICKET_GAMES / question.tickets).toPrecision(1)));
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
        <Run request={request} answer={answer} />
      ) : (
        <Remark>Each game deals new tickets and calls until someone wins.</Remark>
      )}
    </Panel>
  );
}

function Run({ request, answer }: { request: SimulationRequest; answer?: Answer }): ReactNode {
  const [job, cancel] = useJob<SimulationRequest, number, Simulation>(spawn, request);
  const [simulation] = job.outcomes;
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
      {comparison && (
        <SideBySide comparison={comparison} simulation={simulation} odds={answer.odds} />
      )}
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

interface SideBySideProps {
  comparison: Comparison;
  simulation: Simulation;
  odds: Odds;
}

function SideBySide({ comparison, simulation, odds }: SideBySideProps): ReactNode {
  const { basis, rows, note } = comparison;
  const { games, histogram } = simulation;
  const onCall = (call: number): number => odds.curve[call]! - (odds.curve[call - 1] ?? 0);
  const first = Math.max(0, histogram.findIndex(Boolean) - 1);
  const calls = [...histogram.keys()].slice(first, histogram.findLastIndex(Boolean) + 2);
  return (
    <>
      <table aria-label="The odds and the simulation" className={styles.comparison}>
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
