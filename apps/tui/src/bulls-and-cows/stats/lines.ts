import {
  describeMean,
  gradePeriod,
  MOST_BARS,
  nameVariant,
  ruleOptions,
  type Period,
  type Round,
  type Stats,
  type VariantStats,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatCommand, playedAt } from '@parlour/engine/internal/shared';
import { list, say, t } from '@parlour/messages';
import { print, printJson } from '../../cli/output.ts';
import { coach } from '../coach/remote.ts';
import { percent } from '../histogram.ts';
import { describePeriod, describeGame, describeTotals, isBlank, NO_GAMES } from './words.ts';

const MOST_READ_OUT = 5;

/** Prints the statistics in sentences. With `grade`, each period's line comes as it is graded. */
export async function printStats(stats: Stats, grade: boolean): Promise<void> {
  const { played, variants, recent, recentDuels } = stats;
  if (isBlank(stats)) return print(say(NO_GAMES));
  print(describeTotals(stats).join('\n'));
  for (const variant of variants) {
    const facts = { name: nameVariant(variant.config), mean: describeMean(variant) };
    print(`\n${t('terminal.stats.variant', { ...facts, played: variant.played })}`);
    for (const bar of variant.distribution.keys()) print(describeBar(variant, bar));
    for (const period of grade ? variant.periods : []) {
      print(describePeriod(period, await lostIn(period), !!variant.config.words));
    }
  }
  if (recent.length > 0) print(`\n${t('terminal.stats.latest-rounds')}`);
  for (const round of recent.slice(0, MOST_READ_OUT)) {
    print(`${describeGame(round).join(', ')}.`);
    if (round.view.clues.length > 0) print(`  ${reviewCommand(round)}`);
  }
  if (recentDuels.length > 0) print(`\n${t('terminal.stats.latest-duels')}`);
  for (const duel of recentDuels.slice(0, MOST_READ_OUT))
    print(`${describeGame(duel).join(', ')}.`);
  if (!grade && played > 0) print(`\n${t('terminal.stats.add-grade', { flag: '--grade' })}`);
}

export async function printStatsJson(stats: Stats, grade: boolean): Promise<void> {
  const variants = [];
  for (const variant of stats.variants) {
    const periods = [];
    for (const period of variant.periods) {
      const { from, to, rounds, meanGuesses } = period;
      const meanLost = grade ? await lostIn(period) : undefined;
      periods.push({ from, to, rounds, meanGuesses, meanLost });
    }
    // The key and the settings serve screens, and are no part of the documented JSON.
    variants.push({ ...variant, key: undefined, config: undefined, periods });
  }
  const recent = stats.recent.map(({ record, view }) => {
    const { id, startedAt, config } = record;
    const { rules, hard, devious, status, assisted, secret, clues } = view;
    const guesses = clues.map(({ guess }) => guess);
    return {
      id,
      startedAt,
      playedAt: playedAt(record),
      date: config.date,
      rules,
      hard,
      devious,
      status,
      assisted,
      secret,
      guesses,
    };
  });
  const recentDuels = stats.recentDuels.map(({ record, view: { opponent, turn, sides } }) => ({
    id: record.id,
    playedAt: playedAt(record),
    opponent,
    winner: turn.seat,
    guesses: sides.map(({ clues }) => clues.map(({ guess }) => guess)),
  }));
  printJson({ ...stats, variants, recent, recentDuels });
}

/** Nothing if the rules are too large to grade. */
async function lostIn(period: Period): Promise<number | undefined> {
  const graded = await gradePeriod(coach(), period);
  return graded.ok ? graded.value : undefined;
}

function describeBar(
  { distribution, assistedDistribution, perfect }: VariantStats,
  bar: number,
): string {
  const all = distribution.reduce((sum, count) => sum + count, 0) || 1;
  const [wins, assisted] = [distribution[bar]!, assistedDistribution[bar]!];
  const facts = [
    t('terminal.stats.bar-wins', { wins, share: percent(wins / all) }),
    assisted > 0 && t('terminal.stats.bar-assisted', { wins: assisted }),
    perfect && t('terminal.stats.bar-perfect', { share: percent(perfect.shares[bar]!) }),
  ];
  const guesses = bar + 1;
  const last = String(guesses === MOST_BARS);
  return t('terminal.stats.bar', { guesses, last, facts: list(facts, ', ') });
}

function reviewCommand({ view: { rules, hard, secret, clues } }: Round): string {
  const path = ['bulls', 'review', secret!, ...clues.map(({ guess }) => guess)];
  return formatCommand({ path, options: { ...ruleOptions(rules), ...(hard && { hard }) } });
}
