import {
  compareSimulation,
  describeDeckGame,
  describeOdds,
  describeRules,
  describeTwins,
  formatOf,
  prizeChances,
  prizesOf,
  type BingoConfig,
  type Odds,
  type OddsQuestion,
  type PacedQuestion,
  type Simulation,
} from '@parlour/engine/internal/bingo';
import { formatNumber, list, lower, say, t, type Words } from '@parlour/messages';
import { painterFor } from '../../cli/paint.ts';
import { clock } from '../../cli/progress.ts';
import { chartLines } from './chart.ts';

const WIDEST = 80;
const NARROWEST = 40;
const CHART_ROWS = 9;
const MILESTONES = [0.1, 0.25, 0.5, 0.75, 0.9, 0.99];

/** "120 tickets · 75-ball American · Line: any row, column or diagonal", above any house rules. */
function describeQuestion(question: OddsQuestion): string {
  const { name, pattern } = prizesOf(question)[0]!;
  const line = [
    t('screen.bingo.tickets', { count: question.tickets }),
    say(formatOf(question).name),
    `${say(name)}: ${say(pattern.summary)}`,
  ].join(' · ');
  return say(list([painterFor(process.stdout)('bold', line), describeRules(question)], '\n'));
}

export function formatOdds(question: PacedQuestion, odds: Odds, isPlain: boolean): string {
  const secondsPerCall = question.seconds;
  const paint = painterFor(process.stdout);
  const { estimate, ...sentences } = describeOdds(question, odds);
  const columns = Math.max(NARROWEST, Math.min(process.stdout.columns || WIDEST, WIDEST));
  const chart = chartLines({ ...odds, secondsPerCall, columns, rows: CHART_ROWS }, paint);
  const calls = MILESTONES.map((share) => odds.curve.findIndex((won) => won >= share));
  const milestones = table([
    [
      t('terminal.odds.milestones.share'),
      ...MILESTONES.map((share) => formatNumber(share, { style: 'percent' })),
    ],
    [t('terminal.odds.milestones.call'), ...calls.map(String)],
    [t('terminal.odds.milestones.time'), ...calls.map((call) => clock(call * secondsPerCall))],
  ]);
  const exactness = odds.fraction
    ? t('terminal.odds.exact-fraction', { fraction: odds.fraction, ball: question.balls })
    : t('terminal.odds.exact');
  return [
    describeQuestion(question),
    '',
    ...deckSentences(question).map(say),
    ...Object.values(sentences).map(say),
    ...(isPlain ? [] : ['', paint('muted', t('terminal.odds.chart.title')), ...chart]),
    '',
    ...milestones,
    '',
    estimate ? say(estimate) : exactness,
  ].join('\n');
}

function deckSentences(question: OddsQuestion): Words[] {
  const { pattern, tickets, twoCards } = question;
  const format = formatOf(question);
  const outlook = format.fingerprint && !twoCards && describeDeckGame(question, pattern, tickets);
  return [outlook, describeTwins(format, tickets)].flatMap((words) => words || []);
}

export function formatSimulation(
  question: OddsQuestion,
  simulation: Simulation,
  odds: Odds,
): string {
  const { basis, rows, verdict, note } = compareSimulation(question, simulation, odds);
  return [
    describeQuestion(question),
    '',
    ...table([['', t('screen.odds.simulated'), basis], ...rows]),
    '',
    say(verdict),
    say(note),
  ].join('\n');
}

function table(cells: readonly (readonly Words[])[]): string[] {
  const rows = cells.map((row) => row.map(say));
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
export function describeChances(config: BingoConfig): string {
  const chances = prizeChances(config);
  const parts = prizesOf(config).map(({ name, pattern }) =>
    say(list([lower(name), chances[pattern.id]], ' ')),
  );
  return t('terminal.bingo.chances', { ball: config.balls, chances: parts.join('; ') });
}
