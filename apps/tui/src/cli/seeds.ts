import type { Wish } from '@parlour/engine';
import { nextSeed } from '@parlour/engine/internal/shared';
import type { Seed } from '@parlour/rng/seed';

/** The seed to ask for in another round: the next in line, or none if the player gave none. */
export function seedAfter(asked: Seed | undefined): Seed | undefined {
  return asked === undefined ? undefined : nextSeed(asked);
}

/** A player who asks for nothing in particular gets their unfinished game, whatever its settings. */
export function wishOf<Config>(choices: { readonly seed?: Seed }, config: Config): Wish<Config> {
  return Object.keys(choices).length > 0 ? { config, seed: choices.seed } : {};
}
