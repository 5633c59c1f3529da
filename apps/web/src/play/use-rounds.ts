import { nextSeed } from '@parlour/engine/internal/shared';
import type { Address } from './query.ts';
import { useWish, type Wishing } from './use-wish.ts';

/** The game that a page is asked for, among those that a player plays in a row. */
export interface Rounds<Config> extends Wishing<Config> {
  /** Starts the next round: the next seed if one was given, or else a fresh one. */
  readonly again: (config: Config) => void;
}

/** {@link useWish} for a page that deals. The others need not load the generator. */
export function useRounds<Config>(address: Address<Config>): Rounds<Config> {
  const wishing = useWish(address);
  const asked = wishing.wish.ok ? wishing.wish.value.seed : undefined;
  const again = (config: Config): void =>
    wishing.ask({ config, seed: asked === undefined ? undefined : nextSeed(asked), fresh: true });
  return { ...wishing, again };
}
