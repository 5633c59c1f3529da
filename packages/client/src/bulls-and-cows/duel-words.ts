import type { Seat } from '@parlour/engine';
import {
  describeDuel,
  PLAYER,
  remarkOnDuel,
  SEATS,
  subjectOf,
  type DuelView,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, say, t } from '@parlour/messages';
import { sayIn } from './colour-words.ts';
import type { Colours } from './colours.ts';

/** A duel as one reader is told of it, in their language. A board shows this, not a view's English. */
export interface DuelWords {
  /** By seat. */
  readonly names: readonly string[];
  /** The seat that is called "You". Friends at one keyboard have none, and nor has a watcher. */
  readonly you: Seat | undefined;
  /** What happens next, or how the duel ended. */
  readonly message: string;
  /** The message, after any remark on the latest guess. */
  readonly news: string;
}

/** The words of a duel on one device. */
export function wordDuel(view: DuelView, colours?: Colours): DuelWords {
  const message = sayIn(colours, describeDuel(view));
  return {
    names: SEATS.map((seat) => say(subjectOf(view, seat).name)),
    you: view.opponent === 'friend' ? undefined : PLAYER,
    message,
    news: sayIn(colours, list([remarkOnDuel(view), message], ' ')),
  };
}

/** The words over the secret that `guesser` is after. */
export function labelSecret({ you }: DuelWords, guesser: Seat): string {
  return you === undefined || guesser === you
    ? t('screen.bulls.duel.to-crack', { who: guesser === you ? 'you' : 'other' })
    : t('screen.bulls.duel.your-secret');
}
