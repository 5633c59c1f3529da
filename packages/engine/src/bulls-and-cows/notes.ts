import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { guessDigits, kindOf, type Rules } from './rules.ts';

/** What a player has pencilled in about a digit. */
export type Note = 'open' | 'ruled-out' | 'certain';

/** A player's notes by digit. A digit that is not listed is open. */
export type Notes = Readonly<Partial<Record<string, Note>>>;

/** Every note, in the order that tapping a digit goes through them. */
export const NOTES: readonly Note[] = ['open', 'ruled-out', 'certain'];

/** A move that changes the note on a digit. */
export interface NoteMove {
  readonly kind: 'note';
  readonly digit: string;
  readonly note: Note;
}

export function parseNoteMove(text: string): NoteMove | undefined {
  const [verb, digit = '', name, ...extra] = text.split(' ');
  const note = NOTES.find((known) => known === name);
  return verb === 'note' && note && extra.length === 0 ? { kind: 'note', digit, note } : undefined;
}

export function applyNote(rules: Rules, notes: Notes, { digit, note }: NoteMove): Result<Notes> {
  if (guessDigits(rules).includes(digit)) return ok({ ...notes, [digit]: note });
  return fail(
    'digit-out-of-range',
    phrase('bulls.note.not-a-digit', { given: quoted(digit), kind: kindOf(rules) }),
  );
}
