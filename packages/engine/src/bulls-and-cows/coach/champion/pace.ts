import { openStream } from '@parlour/rng/stream';
import type { Rules } from '../../rules.ts';
import { formatReply, score } from '../../score.ts';
import { randomCode } from '../../secret.ts';

/** How many guesses ahead a duel is thought through. */
export const HORIZON = 16;

/** The chance of a hit with the next guess, with the one after it, and so on. */
export type Finish = readonly number[];

/** How soon good play typically finds one of so many secrets. */
export type Pace = (secrets: number) => Finish;

const SAMPLED_PAIRS = 400;
/** How many more groups a chosen guess makes than a random one, fitted to perfect play of `moo`. */
const SKILL = 1.6;

/**
 * Each further guess can reach more secrets by a factor that is measured for the rules: the number
 * of equally likely replies that would tell as much as theirs do.
 */
export function paceOf(rules: Rules): Pace {
  const random = openStream('pace', 'sample');
  const shares = new Map<string, number>();
  for (let pair = 0; pair < SAMPLED_PAIRS; pair++) {
    const reply = formatReply(score(randomCode(rules, random), randomCode(rules, random)));
    shares.set(reply, (shares.get(reply) ?? 0) + 1 / SAMPLED_PAIRS);
  }
  const factor = [...shares.values()].reduce((product, share) => product / share ** share, 1);
  const known: Finish[] = [];
  return (secrets) => (known[secrets] ??= finishOf(secrets, factor));
}

function finishOf(secrets: number, factor: number): Finish {
  // The first guess hits one. Of the rest, all are found while they are far fewer than the reach.
  const foundWithin = (guesses: number): number => {
    if (guesses <= 1) return guesses;
    const reach = SKILL * factor ** (guesses - 1);
    return 1 + (secrets - 1) / Math.hypot(1, (secrets - 2) / reach);
  };
  return Array.from(
    { length: HORIZON },
    (_, guess) => (foundWithin(guess + 1) - foundWithin(guess)) / secrets,
  );
}
