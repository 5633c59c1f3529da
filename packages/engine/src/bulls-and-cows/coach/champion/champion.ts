import { integerBelow } from '@parlour/rng/integers';
import type { WordSource } from '@parlour/rng/stream';
import { listCandidates } from '../../candidates.ts';
import type { Rules } from '../../rules.ts';
import type { Clue, Code } from '../../score.ts';
import { Field } from './field.ts';
import { paceOf } from './pace.ts';
import { bestBet, promising } from './race.ts';
import { FEWEST_GUESSES, stakesAgainst, type Rival } from './rival.ts';

/** With more secrets than this, the end is too far off to plan for. */
const MOST_SECRETS_PLANNED = 400;
/** When another turn is less likely than this, only a code that fits is worth playing. */
const LAST_CHANCE = 0.25;
const OPENINGS = 20;

/** The guess with the best chance of finishing before the rival. `guessAs` asks a plainer level. */
export function championGuess(
  rules: Rules,
  clues: readonly Clue[],
  rival: Rival,
  random: WordSource,
  guessAs: (level: 'medium' | 'perfect') => Code,
): Code {
  const secrets = listCandidates(rules, clues, MOST_SECRETS_PLANNED + 1);
  if (secrets.length <= 2) return guessAs('medium');
  const pace = paceOf(rules);
  const stakes = stakesAgainst(rules, rival, pace, random);
  if (secrets.length > MOST_SECRETS_PLANNED) {
    return guessAs(stakes[1]! < LAST_CHANCE ? 'medium' : 'perfect');
  }
  const steady = guessAs('perfect');
  const field = new Field(rules, secrets, random, [steady]);
  return field.codes[bestBet(field, pace, stakes, field.codes.indexOf(steady))]!;
}

/** One of the best first guesses, at random. */
export function goodOpening(rules: Rules, random: WordSource): Code {
  const field = new Field(rules, listCandidates(rules, []), random);
  const best = promising(field, paceOf(rules), field.secrets, FEWEST_GUESSES, OPENINGS);
  return field.codes[best[integerBelow(random, best.length)]!.guess]!;
}
