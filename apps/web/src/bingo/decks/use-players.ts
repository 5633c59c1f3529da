import { useDraft } from '@parlour/client/internal/screens';
import { MAX_SERIES } from '@parlour/engine/internal/bingo';

/** A school class. */
const USUAL_PLAYERS = '28';

interface Players {
  readonly typed: string;
  readonly type: (typed: string) => void;
  /** `undefined` unless what is typed is a number of cards that a series has. */
  readonly count: number | undefined;
}

/** How many will play a deck: the forecast's players, who each need a card. */
export function usePlayers(): Players {
  const [typed, type] = useDraft('decks/players', USUAL_PLAYERS);
  const count = Number(typed);
  const isValid = Number.isInteger(count) && count >= 1 && count <= MAX_SERIES;
  return { typed, type, count: isValid ? count : undefined };
}
