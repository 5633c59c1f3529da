import {
  type Entry,
  eraseKey,
  finishEntry,
  NO_ENTRY,
  typeKeys,
  type EntryRole,
} from '@parlour/client/internal/bulls-and-cows';
import type { Result, Seat } from '@parlour/engine';
import {
  applyNote,
  cycleNoteMove,
  parseNoteMove,
  type Code,
  type Notes,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { useRef, useState } from 'react';

/** Plays a move for the person at this screen, unless another seat is named. */
export type Play = (move: string, by?: Seat) => Promise<Result<unknown>>;

/** What is being typed, and where it goes. */
export interface Typing {
  readonly rules: Rules;
  readonly role?: EntryRole;
  /** Takes a whole code. If it refuses, the code goes back into the entry. */
  readonly onCode: (code: Code) => Promise<Result<unknown>> | undefined;
  /** The player's notes and the way to change them, where notes can be taken. */
  readonly notepad?: { readonly notes: Notes; readonly play: Play } | undefined;
}

/** A half-typed code, and all that the keyboard and the keypad can do to it. */
export interface EntryControl extends Entry {
  readonly rules: Rules;
  readonly role: EntryRole;
  readonly notes: Notes | undefined;
  /** Whether digits change notes instead of joining the code. */
  readonly noting: boolean;
  readonly toggleNoting: () => void;
  readonly press: (digit: string) => void;
  readonly erase: () => void;
  /** Takes the text box's whole text, after a key, a paste or a deletion. */
  readonly edit: (text: string) => void;
  /** Starts over from this text. */
  readonly reset: (text?: string) => void;
  readonly submit: () => void;
  /** Shows the refusal of any other move in the same place as a typing mistake. */
  readonly report: (played: Promise<Result<unknown>>) => void;
}

/** Holds the engine's {@link Entry}, and the pencil for notes. */
export function useEntry({ rules, role = 'guess', onCode, notepad }: Typing): EntryControl {
  const [entry, setEntry] = useState(NO_ENTRY);
  const [wantsNotes, setWantsNotes] = useState(false);
  // Drawn notes change only after a save, so a quick second tap must build on the first.
  const unsaved = useRef<Notes>(undefined);
  const noting = wantsNotes && notepad !== undefined;
  const hush = (): void => setEntry((typed) => ({ ...typed, mistake: undefined }));

  function report(played: Promise<Result<unknown>> | undefined, restored = ''): void {
    hush();
    void played?.then((result) => {
      if (result.ok) return;
      setEntry(({ text }) => ({ text: text || restored, mistake: result.problem.message }));
    });
  }

  function note(digit: string, { notes, play }: NonNullable<Typing['notepad']>): void {
    const before = unsaved.current ?? notes;
    const move = cycleNoteMove(before, digit);
    const after = applyNote(rules, before, parseNoteMove(move)!);
    if (!after.ok) return report(Promise.resolve(after));
    unsaved.current = after.value;
    report(
      play(move).finally(() => {
        if (unsaved.current === after.value) unsaved.current = undefined;
      }),
    );
  }

  return {
    ...entry,
    rules,
    role,
    notes: notepad?.notes,
    noting,
    report,
    toggleNoting() {
      hush();
      setWantsNotes(!noting);
    },
    press(digit) {
      if (noting) note(digit, notepad);
      else setEntry((typed) => typeKeys(rules, typed, digit, role));
    },
    erase: () => setEntry(eraseKey),
    edit(text) {
      const from = text.startsWith(entry.text) ? entry : NO_ENTRY;
      setEntry(typeKeys(rules, from, text.slice(from.text.length), role));
    },
    reset: (text = '') => setEntry({ text }),
    submit() {
      setWantsNotes(false);
      const code = finishEntry(rules, entry, role);
      if (typeof code !== 'string') return setEntry(code);
      // Cleared before the save ends, or a fast typist's next digits would be refused.
      setEntry(NO_ENTRY);
      report(onCode(code), code);
    },
  };
}
