import { otherSeat, SEATS } from '@parlour/engine/bulls-and-cows/duel/state';
import type { DuelView } from '@parlour/engine/bulls-and-cows/duel/view';
import { OPPONENT } from '@parlour/engine/bulls-and-cows/moves';
import type { Seat } from '@parlour/engine/game';
import { useState } from 'react';
import { stepped } from '../../screen/window.ts';

/** One clue of a duel: whose guess it was, and its place from 0. */
export interface Place {
  readonly guesser: Seat;
  readonly index: number;
}

/** The choice of a hand-scored reply to change. */
export interface Correction {
  /** The clue being corrected, if one is. A contradiction selects its first suspect. */
  readonly place: Place | undefined;
  readonly isPossible: boolean;
  readonly start: () => void;
  readonly move: (key: string) => void;
  readonly stop: () => void;
}

/** Keeps track of which hand-scored reply is being corrected. */
export function useCorrection({ sides, paper, opponent, turn, diagnosis }: DuelView): Correction {
  const [chosen, setChosen] = useState<number>();
  const handScored = opponent === 'friend' ? SEATS : [OPPONENT];
  const guessers = diagnosis ? [otherSeat(turn.seat)] : paper ? handScored : [];
  const places = guessers.flatMap((guesser) =>
    sides[guesser]!.clues.map((_, index) => ({ guesser, index })),
  );
  const suspect = diagnosis && (diagnosis.suspects[0]?.clue ?? places.length) - 1;
  const selected = chosen ?? suspect;
  return {
    place: selected === undefined ? undefined : places[selected],
    isPossible: places.length > 0,
    start: () => setChosen(places.length - 1),
    move: (key) => setChosen(stepped(selected ?? 0, key, places.length)),
    stop: () => setChosen(undefined),
  };
}
