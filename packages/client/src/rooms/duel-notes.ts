import { fail, type Result } from '@parlour/engine';
import {
  applyNote,
  parseNoteMove,
  type MatchView,
  type Notes,
} from '@parlour/engine/internal/bulls-and-cows';
import { phrase } from '@parlour/messages';
import type { RoomSeat, SeatSnapshot } from './room-seat.ts';

/** What is typed for a note, in every language. */
export const NOTE_WORDS = { example: 'note 5 ruled-out', certain: 'certain', open: 'open' };

/** A duellist's notes on this duel. Those on an earlier one are forgotten. */
export function notesOf({ view, saved: { notes } }: SeatSnapshot<MatchView>): Notes {
  return notes.duel === view.duel ? notes.digits : {};
}

/** Sends a move to the room, but keeps one such as `note 5 certain` on this device. */
export async function playOrNote(
  seat: RoomSeat<MatchView>,
  text: string,
): Promise<Result<unknown>> {
  if (!/^note\b/.test(text)) return seat.play(text);
  const move = parseNoteMove(text);
  if (!move) return fail('bad-note', phrase('screen.match.bad-note', NOTE_WORDS));
  const { rules, duel } = seat.snapshot().view;
  const digits = applyNote(rules, notesOf(seat.snapshot()), move);
  if (!digits.ok) return digits;
  await seat.mark(({ notes }) => {
    const latest = applyNote(rules, notes.duel === duel ? notes.digits : {}, move);
    return latest.ok && notes.duel <= duel ? { notes: { duel, digits: latest.value } } : {};
  });
  return digits;
}
