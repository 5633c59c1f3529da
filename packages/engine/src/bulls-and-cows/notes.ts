/** What a player has pencilled in about a digit. */
export type Note = 'open' | 'ruled-out' | 'certain';

/** A player's notes by digit. A digit that is not listed is open. */
export type Notes = Readonly<Partial<Record<string, Note>>>;

/** Every note, in the order that tapping a digit goes through them. */
export const NOTES: readonly Note[] = ['open', 'ruled-out', 'certain'];

/** The move that takes a digit's note one step on: open, ruled out, certain, and open again. */
export function cycleNoteMove(notes: Notes, digit: string): string {
  const next = NOTES[(NOTES.indexOf(notes[digit] ?? 'open') + 1) % NOTES.length]!;
  return `note ${digit} ${next}`;
}
