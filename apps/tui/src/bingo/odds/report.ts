import {
  compareSimulation,
  describeOdds,
  FORMATS,
  lowerTitle,
  prizeChances,
  prizesOf,
  type BingoConfig,
  type Card,
  type Odds,
  type OddsQuestion,
  type PacedQuestion,
  type Simulation,
} from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { painterFor } from '../../cli/paint.ts';
import { clock } from '../../cli/progress.ts';
import { CHART_TITLE, chartLines } from './chart.ts';

const WIDEST = 80;
const NARROWEST = 40;
const CHART_ROWS = 9;
const MILESTONES = [10, 25, 50, 75, 90, 99];

/** A question in a line: "120 tickets · 75-ball American · Line: any row, column or diagonal". */
function describeQuestion(question: OddsQuestion): string {
  const { title, pattern } = prizesOf(question)[0]!;
  return `${counted(question.tickets, 'ticket')} · ${FORMATS[question.format].title} · ${title}: ${pattern.description}`;
}

export function formatOdds(question: PacedQuestion, odds: Odds, isPlain: boolean): string {
  const secondsPerCall = question.seconds;
  const paint = painterFor(process.stdout);
  const { estimate, ...sentences } = describeOdds(question, odds);
  const columns = Math.max(NARROWEST, Math.min(process.stdout.columns || WIDEST, WIDEST));
  const chart = chartLines({ ...odds, secondsPerCall, columns, rows: CHART_ROWS }, paint);
  const calls = MILESTONES.map((share) => odds.curve.findIndex((won) => won >= share / 100));
  const milestones = table([
    ['Games over', ...MILESTONES.map((share) => `${share}%`)],
    ['by call', ...calls.map(String)],
    ['by time', ...calls.map((call) => clock(call * secondsPerCall))],
  ]);
  return [
    paint('bold', describeQuestion(question)),
    '',
    ...Object.values(sentences),
    ...(isPlain ? [] : ['', paint('muted', CHART_TITLE), ...chart]),
    '',
    ...milestones,
    '',
    estimate ??
      `These odds are exact${odds.fraction ? `: ${odds.fraction} by ball ${question.balls}` : ''}.`,
  ].join('\n');
}

export function formatSimulation(
  question: OddsQuestion,
  simulation: Simulation,
  odds: Odds,
): string {
  const { basis, rows, verdict, note } = compareSimulation(question, simulation, odds);
  return [
    painterFor(process.stdout)('bold', describeQuestion(question)),
    '',
    ...table([['', 'Simulated', basis], ...rows]),
    '',
    verdict,
    note,
  ].join('\n');
}

function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map((row) =>
    row
      .map((text, column) =>
        column === 0 ? text.padEnd(widthOf(0)) : text.padStart(widthOf(column)),
      )
      .join('   '),
  );
}

/** "Chances by ball 35: corners 1 in 23; …" */
export function describeChances(config: BingoConfig, card: Card): string {
  const chances = prizeChances(config);
  const parts = card.prizes.map(({ id, title }) => `${lowerTitle(title)} ${chances[id]}`);
  return `Chances by ball ${config.balls}: ${parts.join('; ')}`;
}
