import type { Result, Seat } from '@parlour/engine';
import {
  correctMove,
  guessMove,
  otherSeat,
  replyMove,
  secretMove,
  type DuelView,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import type { CluePlace } from './duel.ts';
import { useCodeEntry, type CodeEntry, type EntryPlace } from './use-code-entry.ts';

/** A `GameClient`'s `play`. On a shared device, it may be told whose move it is. */
export type PlayAs = (move: string, by: Seat) => Promise<Result<unknown>>;

export interface DuelEntry {
  readonly entry: CodeEntry;
  /** Plays the typed code as the secret or the guess that is due. */
  readonly submit: () => Promise<void> | void;
  /** Scores the waiting guess, or else corrects the clue at `place`. */
  readonly score: (reply: Reply, place?: CluePlace) => Promise<void>;
}

export function useDuelEntry(
  view: DuelView,
  seat: Seat,
  playAs: PlayAs,
  { id, moment }: EntryPlace,
): DuelEntry {
  const play = (move: string): Promise<Result<unknown>> => playAs(move, seat);
  const isChoosing = view.turn.to === 'secret';
  const entry = useCodeEntry(
    view.rules,
    !isChoosing ? 'guess' : view.opponent === 'friend' ? 'hidden' : 'secret',
    isChoosing ? undefined : { notes: view.sides[seat]!.notes, play },
    { id: `${id}/${seat}`, moment },
  );
  return {
    entry,
    submit: () =>
      entry.submit(
        (code) => play((isChoosing ? secretMove : guessMove)(code)),
        view.sides[seat]!.clues,
      ),
    score: (reply, place) =>
      entry.report(
        place
          ? playAs(correctMove(place.index + 1, reply), otherSeat(place.guesser))
          : play(replyMove(reply)),
      ),
  };
}
