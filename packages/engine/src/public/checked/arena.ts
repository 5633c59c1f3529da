import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { runArena, type ArenaResult, type ArenaRun } from '../../bulls-and-cows/arena/arena.ts';
import {
  enterFunction,
  enterTree,
  type Bot,
  type Entrant,
} from '../../bulls-and-cows/arena/entrants.ts';
import {
  ARENA_OPTIONS,
  parseArenaRequest,
  type ArenaLimits,
} from '../../bulls-and-cows/arena/request.ts';
import type { Rules } from '../../bulls-and-cows/rules.ts';
import type { StrategyTree } from '../../bulls-and-cows/solver/tree.ts';
import { isObject } from '../../input.ts';
import type { Given } from '../../options.ts';
import { all, ok, unwrap, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { attempt, optionsOf, refuse, seedOf, unwrapped } from './arguments.ts';
import { rulesFrom, type GivenRules } from './bulls-arguments.ts';

/** Who plays, and under what rules: by default `classic`, with 30 guesses and 5 seconds for each. */
export interface ArenaOptions extends Given<Rules & ArenaLimits> {
  /** By name. Each is a function, or the tree of a solution. */
  readonly bots: Readonly<Record<string, Bot | StrategyTree>>;
  readonly rules?: GivenRules | undefined;
  /** Makes the order of the secrets repeatable. */
  readonly seed?: Seed | undefined;
}

/**
 * Plays bots against every secret, and ranks them beside the built-in strategies. The timeout ends
 * the wait for a promise; nothing can stop a function that never returns.
 */
export async function arena(
  options: ArenaOptions,
  run?: Pick<ArenaRun, 'onProgress'>,
): Promise<Result<ArenaResult>> {
  const parsed = attempt(() => {
    optionsOf(run, ['onProgress']);
    const known = [...Object.keys(ARENA_OPTIONS), 'bots', 'seed'];
    const { bots, seed, rules, ...others } = optionsOf(options, known);
    const flat = { ...(isObject(rules) ? rulesFrom(rules) : { rules }), ...others };
    return all({
      request: parseArenaRequest(flat),
      entrants: ok(entrantsFrom(bots)),
      seed: ok(seed === undefined ? seed : seedOf(seed)),
    });
  });
  if (!parsed.ok) return parsed;
  const { request, entrants, seed } = parsed.value;
  return ok(await runArena(request, entrants, { ...run, seed }));
}

function entrantsFrom(bots: unknown): Entrant[] {
  if (!isObject(bots)) refuse(phrase('argument.bots'), phrase('argument.wanted.bots'), bots);
  return Object.entries(bots).map(([name, bot]: [string, unknown]) => {
    if (typeof bot === 'function') return enterFunction(name, bot as Bot);
    const what = phrase('argument.bot', { name: quoted(name) });
    return unwrap(enterTree(name, unwrapped(bot, what), what));
  });
}
