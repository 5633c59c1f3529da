import { RULE_OPTIONS } from '@parlour/engine/internal/bulls-and-cows';
import type { Option } from '@parlour/engine';
import type { Preset, SomeOptions } from '@parlour/engine/internal/shared';

const named = RULE_OPTIONS.rules as Option & Preset;
const choices = Object.entries(named.choices).filter(([name]) => !('words' in named.values[name]!));

/** The rules that the solver's form offers: any but words. */
export const SOLVABLE_RULES: SomeOptions = {
  ...RULE_OPTIONS,
  rules: { ...named, choices: Object.fromEntries(choices) },
};
