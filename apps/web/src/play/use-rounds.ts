import type { Session } from '@parlour/engine';
import { nextSeed } from '@parlour/engine/internal/shared';
import type { Address } from './query.ts';
import { useWish, type Wishing } from './use-wish.ts';

interface Rounds<Config> extends Wishing<Config> {
  /** Starts the next round: the next seed if one was given, or else a fresh one. */
  readonly again: (config: Config) => void;
}

export interface RoundProps<Config, View> extends Pick<Rounds<Config>, 'change' | 'again'> {
  session: Session<Config, View>;
}

/** Not in `useWish`, so that pages without rounds do not load the random generator. */
export function useRounds<Config>(address: Address<Config>): Rounds<Config> {
  const wishing = useWish(address);
  const asked = wishing.wish.ok ? wishing.wish.value.seed : undefined;
  const again = (config: Config): void =>
    wishing.ask({ config, seed: asked === undefined ? undefined : nextSeed(asked), fresh: true });
  return { ...wishing, again };
}
