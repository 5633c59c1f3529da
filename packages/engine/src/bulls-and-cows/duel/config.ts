import type { Seed } from '@parlour/rng/seed';
import { fieldsOf, parseChoice, parseSwitch } from '../../input.ts';
import { ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { checkListable } from '../candidates.ts';
import { parseRules, ruleOptions, rulesOf, type Rules } from '../rules.ts';

/** Everyone that a player can duel, with how they play. */
export const OPPONENTS = {
  easy: 'Remembers only its last two clues',
  medium: 'Guesses any code that fits its clues',
  perfect: 'Takes the fewest guesses on average',
  friend: 'Another person, on this device',
} as const;

/** A key of {@link OPPONENTS}. */
export type Opponent = keyof typeof OPPONENTS;

/** How well the computer plays. */
export type Level = Exclude<Opponent, 'friend'>;

/** The settings of one duel. */
export interface DuelConfig extends Rules {
  readonly opponent: Opponent;
  /** The opponent makes the first guess. */
  readonly second?: true;
  /** People keep their secrets on paper and score by hand. */
  readonly paper?: true;
}

/** Reads the options of `parseRules` with `{ opponent, second, paper }`. */
export function parseDuelConfig(input: unknown): Result<DuelConfig> {
  const fields = fieldsOf(input);
  const rules = parseRules(input);
  if (!rules.ok) return rules;
  const names = Object.fromEntries(Object.keys(OPPONENTS).map((name) => [name, name as Opponent]));
  const opponent = parseChoice(fields.opponent ?? 'medium', 'The opponent', names);
  if (!opponent.ok) return opponent;
  const second = parseSwitch(fields.second, 'Second');
  if (!second.ok) return second;
  const paper = parseSwitch(fields.paper, 'Paper');
  if (!paper.ok) return paper;
  const tooLarge = (opponent.value !== 'friend' || paper.value) && checkListable(rules.value);
  if (tooLarge) return tooLarge;
  return ok(configOf(rules.value, opponent.value, second.value, paper.value));
}

/** The settings of the next duel, which the other side starts. */
export function rematchConfig(config: DuelConfig): DuelConfig {
  return configOf(config, config.opponent, !config.second, config.paper ?? false);
}

/** The link or command for the same duel: the same settings, and the same secret to crack. */
export function duelInvitation(config: DuelConfig, seed: Seed): Invitation {
  const { opponent, second, paper } = config;
  const options = { opponent, ...(second && { second }), ...(paper && { paper }), seed };
  return { path: ['bulls', 'duel'], options: { ...ruleOptions(config), ...options } };
}

function configOf(rules: Rules, opponent: Opponent, second: boolean, paper: boolean): DuelConfig {
  return { ...rulesOf(rules), opponent, ...(second && { second }), ...(paper && { paper }) };
}
