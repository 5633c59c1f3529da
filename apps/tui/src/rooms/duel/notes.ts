import type { MatchView } from '@parlour/engine/bulls-and-cows/duel/match';
import { applyNote, parseNoteMove, type Notes } from '@parlour/engine/bulls-and-cows/notes';
import { fail, ok, type Result } from '@parlour/engine/result';
import type { Pocket } from '@parlour/rooms/client/pocket';

/** Which duel of the match is on the table, from 0. */
export function duelNumber({ wins, turn }: MatchView): number {
  return wins[0]! + wins[1]! - Number(turn.to === 'over');
}

/** The notes on this duel. Those on an earlier one are forgotten. */
export function notesOf(view: MatchView, { notes }: Pocket): Notes {
  return notes.duel === duelNumber(view) ? notes.digits : {};
}

/** What a move such as `note 5 certain` changes in a pocket. */
export function takeNote(view: MatchView, pocket: Pocket, text: string): Result<Partial<Pocket>> {
  const move = parseNoteMove(text);
  if (!move) return fail('bad-note', 'Write a note like note 5 ruled-out, or certain, or open.');
  const digits = applyNote(view.rules, notesOf(view, pocket), move);
  return digits.ok ? ok({ notes: { duel: duelNumber(view), digits: digits.value } }) : digits;
}
