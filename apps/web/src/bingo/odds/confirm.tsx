import { shareMargin } from '@parlour/engine/bingo/odds/margin';
import type { Odds } from '@parlour/engine/bingo/odds/odds';
import type { OddsQuestion } from '@parlour/engine/bingo/odds/question';
import {
  parseSimulation,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/bingo/odds/simulate';
import { counted, formatNumber } from '@parlour/engine/words';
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

const spawn = (): Worker =>
  new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module' });

/** The usual simulation plays about this many tickets: a few seconds' work. */
const USUAL_TICKET_GAMES = 2_000_000;

/** Chance alone takes a mean further off than this many standard errors once in 370 runs. */
const AGREEMENT = 3;

interface ConfirmProps {
  question: OddsQuestion;
  /** Missing while they are being worked out. */
  odds: Odds | undefined;
}

/** Plays the game many times over, and sets what happened beside the odds. */
export function Confirm({ question, odds }: ConfirmProps): ReactNode {
  const [request, setRequest] = useState<SimulationRequest>();
  const games = Math.max(200, Number((USUAL_TICKET_GAMES / question.tickets).toPrecision(1)));
  return (
    <Panel title="Confirm by simulation">
      <Form parse={(fields) => parseSimulation({ ...question, ...fields })} onSubmit={setRequest}>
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
        <Run request={request} odds={odds} />
      ) : (
        <Remark>Each game deals new tickets and calls until someone wins.</Remark>
      )}
    </Panel>
  );
}

function Run({ request, odds }: { request: SimulationRequest; odds: Odds | undefined }): ReactNode {
  const [job, cancel] = useJob<SimulationRequest, number, Simulation>(spawn, request);
  const [simulation] = job.outcomes;
  const { status, progress = 0 } = job;
  if (status === 'failed') {
    return <Notice>The simulation could not start. Check your connection, then try again.</Notice>;
  }
  const played = `${formatNumber(progress)} of ${counted(request.games, 'game')}`;
  return (
    <>
      <p role="status">
        {simulation && odds
          ? describeAgreement(simulation, odds)
          : status === 'cancelled'
            ? `Cancelled after ${played}.`
            : 'Playing…'}
      </p>
      {simulation && odds && <Comparison simulation={simulation} odds={odds} />}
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

function Comparison({ simulation, odds }: { simulation: Simulation; odds: Odds }): ReactNode {
  const { games, histogram, meanCalls, standardError, tieRate } = simulation;
  const tieError = shareMargin(tieRate, games);
  const basis = odds.exact ? 'Exact' : 'Estimate';
  const onCall = (call: number): number => odds.curve[call]! - (odds.curve[call - 1] ?? 0);
  const first = Math.max(0, histogram.findIndex(Boolean) - 1);
  const calls = [...histogram.keys()].slice(first, histogram.findLastIndex(Boolean) + 2);
  return (
    <>
      <table aria-label="The odds and the simulation" className={styles.comparison}>
        <thead>
          <tr>
            <th scope="col">First win</th>
            <th scope="col">{basis}</th>
            <th scope="col">Simulated</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Mean call</th>
            <td>{odds.meanCalls.toFixed(2)}</td>
            <td>
              {meanCalls.toFixed(2)} ±{Number((2 * standardError).toPrecision(1))}
            </td>
          </tr>
          <tr>
            <th scope="row">Ties</th>
            <td>{formatPercent(odds.tieRate)}</td>
            <td>
              {formatPercent(tieRate)} ±{Number((100 * tieError).toPrecision(1))}
            </td>
          </tr>
        </tbody>
      </table>
      <Remark>± is two standard errors.</Remark>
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

function describeAgreement({ games, meanCalls, standardError }: Simulation, odds: Odds): string {
  const gap = Math.abs(meanCalls - odds.meanCalls);
  const spread = Math.hypot(standardError, (odds.error?.meanCalls ?? 0) / 2);
  const verdict =
    gap <= AGREEMENT * spread
      ? 'matches, to within chance'
      : 'is further off than chance usually takes it; try more games';
  return `Over ${counted(games, 'game')} the mean call ${verdict}.`;
}
