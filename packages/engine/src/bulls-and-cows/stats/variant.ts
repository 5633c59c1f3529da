import { inEnglish } from '@parlour/messages';
import { playedAt } from '../../record.ts';
import type { Shelved } from '../../shelf.ts';
import type { Situation } from '../coach/coach.ts';
import { nameVariant, nextConfig, type BullsConfig } from '../config.ts';
import type { Day } from '../daily/calendar.ts';
import type { BullsView } from '../game.ts';
import { solvedName } from '../rules.ts';
import perfectPlay from './perfect-play.json' with { type: 'json' };

export type Round = Shelved<BullsConfig & { readonly date?: Day }, BullsView>;

/** A run of unassisted wins, for following skill over time. */
export interface Period {
  /** When its first and last rounds ended. */
  readonly from: string;
  readonly to: string;
  readonly rounds: number;
  readonly meanGuesses: number;
  /** Its rounds, or some spread evenly over it, for `gradePeriod`. Grading takes time. */
  readonly sample: readonly Situation[];
}

/** The rounds of one rule set and mode. Distributions count wins in one guess, two, and so on. */
export interface VariantStats {
  /** Tells it from the other kinds, in any language. */
  readonly key: string;
  /** The settings that its rounds share. */
  readonly config: BullsConfig;
  /** In English, for JSON. Screens name the `config`. */
  readonly name: string;
  readonly played: number;
  readonly won: number;
  /** Of the unassisted wins, if there are any. */
  readonly meanGuesses?: number;
  /** The unassisted wins. All three distributions have the same length. */
  readonly distribution: readonly number[];
  readonly assistedDistribution: readonly number[];
  /** For the named rule sets against an honest secret: an optimal strategy's shares, from 0 to 1. */
  readonly perfect?: { readonly meanGuesses: number; readonly shares: readonly number[] };
  /** Oldest first. */
  readonly periods: readonly Period[];
}

/** The last bar of a distribution also counts all longer rounds. */
export const MOST_BARS = 12;

const MOST_PERIODS = 20;
const MOST_SAMPLED = 10;

/** Rounds are of one kind if they agree in every setting that "play again" keeps. */
export function variantKey(config: BullsConfig): string {
  return JSON.stringify(nextConfig(config));
}

/** Sums up rounds of one kind, which are given oldest first. */
export function variantStats(rounds: readonly Round[]): VariantStats {
  const config = nextConfig(rounds[0]!.record.config);
  const wins = rounds.filter(({ view }) => view.status === 'won');
  const unassisted = wins.filter(({ view }) => !view.assisted);
  const assisted = wins.filter(({ view }) => view.assisted);
  const optimal = optimalWins(config);
  const bars = wins.reduce((most, win) => Math.max(most, barOf(win)), optimal?.length ?? 0);
  return {
    key: variantKey(config),
    config,
    name: inEnglish(nameVariant(config)),
    played: rounds.length,
    won: wins.length,
    ...(unassisted.length > 0 && { meanGuesses: meanGuesses(unassisted) }),
    distribution: distributionOf(unassisted, bars),
    assistedDistribution: distributionOf(assisted, bars),
    ...(optimal && { perfect: sharesOf(optimal, bars) }),
    periods: cut(unassisted, MOST_PERIODS).map(periodOf),
  };
}

/** An optimal strategy's wins by number of guesses, if they are known for these settings. */
function optimalWins(config: BullsConfig): readonly number[] | undefined {
  const rules = solvedName(config);
  if (!rules || config.devious || config.guesses) return undefined;
  return perfectPlay[config.hard ? (`${rules} hard` as const) : rules];
}

function barOf({ view }: Round): number {
  return Math.min(view.clues.length, MOST_BARS);
}

function distributionOf(wins: readonly Round[], bars: number): number[] {
  const counts = new Array<number>(bars).fill(0);
  for (const win of wins) counts[barOf(win) - 1]!++;
  return counts;
}

function meanGuesses(rounds: readonly Round[]): number {
  return rounds.reduce((sum, { view }) => sum + view.clues.length, 0) / rounds.length;
}

function sharesOf(distribution: readonly number[], bars: number): VariantStats['perfect'] {
  const secrets = distribution.reduce((sum, count) => sum + count, 0);
  const shares = Array.from({ length: bars }, (_, bar) => (distribution[bar] ?? 0) / secrets);
  return { meanGuesses: shares.reduce((sum, share, bar) => sum + share * (bar + 1), 0), shares };
}

function periodOf(rounds: readonly Round[]): Period {
  return {
    from: playedAt(rounds[0]!.record),
    to: playedAt(rounds.at(-1)!.record),
    rounds: rounds.length,
    meanGuesses: meanGuesses(rounds),
    sample: cut(rounds, MOST_SAMPLED).map(([round]) => {
      const { rules, hard, guesses, clues } = round!.view;
      return { rules, hard, ...(guesses && { guesses }), clues };
    }),
  };
}

/** Cuts a list into at most `most` runs of nearly equal length. */
function cut<Item>(items: readonly Item[], most: number): Item[][] {
  const runs = Math.min(most, items.length);
  const edge = (run: number): number => Math.floor((run * items.length) / runs);
  return Array.from({ length: runs }, (_, run) => items.slice(edge(run), edge(run + 1)));
}
