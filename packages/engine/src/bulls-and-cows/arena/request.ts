import { phrase } from '@parlour/messages';
import { mustBe } from '../../input.ts';
import { parseOptions, type Options } from '../../options.ts';
import { fail, ok, type Result } from '../../result.ts';
import { countCodes } from '../codes.ts';
import type { Rules } from '../rules.ts';
import { SOLVER_RULE_OPTIONS } from '../solver/request.ts';

/** What every bot in an arena is held to. */
export interface ArenaLimits {
  /** A game is lost after this many guesses. */
  readonly guesses: number;
  /** The seconds allowed for an answer. */
  readonly timeout: number;
}

export interface ArenaRequest extends ArenaLimits {
  readonly rules: Rules;
}

const MOST_SECRETS = 100_000;
const USUAL: ArenaLimits = { guesses: 30, timeout: 5 };
const TIMEOUTS = { low: 0.01, high: 3600 };

export const ARENA_OPTIONS: Options<Rules & ArenaLimits> = {
  ...SOLVER_RULE_OPTIONS,
  guesses: {
    kind: 'number',
    range: [1, 100],
    default: USUAL.guesses,
    label: phrase('option.guesses.subject'),
    help: phrase('arena.guesses.help', { usual: USUAL.guesses }),
  },
  timeout: {
    kind: 'text',
    default: USUAL.timeout,
    argument: 'number',
    label: phrase('arena.timeout.label'),
    help: phrase('arena.timeout.help', { usual: USUAL.timeout }),
    parse: parseTimeout,
  },
};

export function parseArenaRequest(input: unknown): Result<ArenaRequest> {
  const options = parseOptions(ARENA_OPTIONS, input);
  if (!options.ok) return options;
  const { guesses, timeout, ...rules } = options.value;
  if (rules.words) return fail('words', phrase('arena.no-words'));
  const secrets = countCodes(rules);
  if (secrets <= MOST_SECRETS) return ok({ rules, guesses, timeout });
  return fail('too-large', phrase('arena.too-many-secrets', { secrets, most: MOST_SECRETS }));
}

function parseTimeout(input: unknown): Result<number> {
  const seconds = typeof input === 'string' ? Number(input) : input;
  if (typeof seconds === 'number' && seconds >= TIMEOUTS.low && seconds <= TIMEOUTS.high) {
    return ok(seconds);
  }
  const wanted = phrase('arena.timeout.wanted', TIMEOUTS);
  return fail('out-of-range', mustBe(phrase('arena.timeout.label'), wanted, input));
}
