import {
  bareQuestion,
  compareSimulation,
  formatOf,
  gamesWithin,
  parseSimulation,
  type OddsQuestion,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/internal/bingo';
import { useDraft } from '@parlour/client/internal/screens';
import { formatNumber, say, t } from '@parlour/messages';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { LineChart } from '../../ui/chart/lazy.tsx';
import { Field, FieldRow, Form } from '../../ui/form.tsx';
import { useJob } from '../../ui/job/use-job.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Progress } from '../../ui/progress.tsx';
import { formatPercent } from './answer.tsx';
import styles from './odds.module.css';
import type { Answer } from './serve-odds.ts';

const spawn = (): Worker =>
  new Worker(new URL('./simulation-worker.ts', import.meta.url), { type: 'module' });

/** The usual simulation is a few seconds' work. */
const USUAL_EFFORT = { tickets: 2_000_000, fewestGames: 200, mostGames: Infinity };

/** The last simulation that finished, and the question that it was for. */
const NONE_KEPT = {
  asked: '',
  simulation: { games: 0, meanCalls: 0, standardError: 0, tieRate: 0, histogram: [] } as Simulation,
};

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
  const usual = gamesWithin(USUAL_EFFORT, formatOf(question), question.tickets);
  const games = kept?.games ?? Number(usual.toPrecision(1));
  return (
    <Panel title={t('web.odds.simulation.title')}>
      <Form
        parse={(fields) => parseSimulation({ ...bareQuestion(question), ...fields })}
        onSubmit={setRequest}
      >
        <FieldRow>
          <Field
            name="games"
            label={t('web.odds.simulation.games')}
            inputMode="numeric"
            defaultValue={formatNumber(games)}
          />
          <Button type="submit">{t('web.odds.simulation.submit')}</Button>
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
          <p>{say(compareSimulation(answer.question, kept, answer.odds).verdict)}</p>
          <SideBySide simulation={kept} answer={answer} />
        </>
      ) : (
        <Remark>{t('web.odds.simulation.about')}</Remark>
      )}
    </Panel>
  );
}

/** What a simulation's outcome depends on. */
export function nameOf({ format, pattern, tickets, skipColumns, cardsEach }: OddsQuestion): string {
  return [format, pattern, tickets, skipColumns, cardsEach].filter(Boolean).join(' ');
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
    return <Notice>{t('web.odds.simulation.failed')}</Notice>;
  }
  const played = { done: progress, total: request.games };
  const comparison =
    simulation && answer && compareSimulation(answer.question, simulation, answer.odds);
  return (
    <>
      <p role="status">
        {comparison
          ? say(comparison.verdict)
          : status === 'cancelled'
            ? t('web.odds.simulation.cancelled', played)
            : t('web.odds.simulation.playing')}
      </p>
      {comparison && <SideBySide simulation={simulation} answer={answer} />}
      {status === 'running' && (
        <>
          <Progress label={t('web.odds.simulation.played')} {...played} />
          <Remark>{t('web.odds.simulation.progress', played)}</Remark>
          <ButtonRow>
            <Button onClick={cancel}>{t('web.odds.simulation.cancel')}</Button>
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
      <table aria-label={t('web.odds.simulation.table')} className={`figures ${styles.comparison}`}>
        <thead>
          <tr>
            <th scope="col">{t('web.odds.simulation.first-win')}</th>
            <th scope="col">{t('screen.odds.simulated')}</th>
            <th scope="col">{say(basis)}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, simulated, calculated], index) => (
            <tr key={index}>
              <th scope="row">{say(name)}</th>
              <td>{say(simulated)}</td>
              <td>{say(calculated)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Remark>{say(note)}</Remark>
      <LineChart
        title={t('web.odds.simulation.chart')}
        xLabel={t('web.odds.curve.call')}
        yLabel={t('web.odds.simulation.won-on')}
        xs={calls}
        series={[
          { name: say(basis), values: calls.map(onCall) },
          {
            name: t('screen.odds.simulated'),
            values: calls.map((call) => histogram[call]! / games),
          },
        ]}
        formatY={formatPercent}
      />
    </>
  );
}
