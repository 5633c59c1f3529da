import type { Seed } from '@parlour/rng/seed';
import { deriveSeed } from '@parlour/rng/stream';

/** The seed of the round after a seeded one, so that a whole run of rounds can be repeated. */
export function nextSeed(seed: Seed): Seed {
  return deriveSeed(seed, 'next');
}
