import { nextSeed } from '@parlour/engine/share';
import type { Seed } from '@parlour/rng/seed';

/** The seed to ask for in another round: the next in line, or none if the player gave none. */
export function seedAfter(asked: Seed | undefined): Seed | undefined {
  return asked === undefined ? undefined : nextSeed(asked);
}
