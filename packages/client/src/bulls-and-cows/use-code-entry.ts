import type { Result } from '@parlour/engine';
import {
  loadWords,
  NOTES,
  type Clue,
  type Code,
  type Notes,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { useRef, useState, type SetStateAction } from 'react';
import type { GameClient } from '../game-client.ts';
import { useDraft } from '../screens/use-draft.ts';
import { useRefusal } from '../screens/use-refusal.ts';
import {
  EMPTY_DRAFT,
  eraseKey,
  finishDraft,
  moveCursor,
  showDraft,
  typeKeys,
  type Draft,
  type EntryRole,
} from './code-draft.ts';
import { symbolOfKey } from './colour-reading.ts';
import { refuseIn } from './colour-words.ts';
import type { Colours } from './colours.ts';
import { useColours } from './use-colours.ts';
import { useWordsFor } from './use-words.ts';

/** How a move went, or will go. Nothing counts as success. */
type Outcome = Result<unknown> | Promise<Result<unknown>> | void;

interface Notepad {
  readonly notes: Notes;
  readonly play: GameClient<unknown>['play'];
}

/** The game in which a code is typed. */
export interface EntryPlace {
  /** Names the draft of a guess. A secret is never stored. */
  readonly id: string;
  /** A refusal shows until this changes. */
  readonly moment: object;
}

export interface CodeEntry {
  readonly rules: Rules;
  readonly role: EntryRole;
  /** This device's colours for these rules, if it shows them in colour. */
  readonly colours: Colours | undefined;
  /** In symbols, except that a hidden secret stays as it was typed. */
  readonly text: string;
  /** For a text box: in the colours' letters, or as dots. */
  readonly shown: string;
  /** Where the next digit goes, if not at the end. */
  readonly cursor: number | undefined;
  readonly mistake: string | undefined;
  readonly notes: Notes | undefined;
  /** Whether digits change notes instead of joining the code. */
  readonly isNoting: boolean;
  readonly toggleNoting: () => void;
  /** Takes one key: a symbol or a colour's letter. It resolves once a note that the key changed is saved. */
  readonly press: (key: string) => Promise<void> | void;
  readonly erase: () => void;
  readonly move: (step: number) => void;
  /** Takes a text box's whole text, after a key, a paste or a deletion. */
  readonly edit: (text: string) => void;
  readonly reset: (text?: string) => void;
  /** Hands a whole code to `send`, unless it was `tried`. If that refuses it, the code comes back. */
  readonly submit: (send: (code: Code) => Outcome, tried?: readonly Clue[]) => Promise<void> | void;
  /** Clears the mistake, and shows in its place why any other move was refused. */
  readonly report: (outcome?: Outcome) => Promise<void>;
}

export function useCodeEntry(
  rules: Rules,
  role: EntryRole = 'guess',
  notepad?: Notepad,
  place?: EntryPlace,
): CodeEntry {
  const name = place && role === 'guess' ? `guess/${place.id}` : undefined;
  const [draft, keepDraft] = useDraft(name, EMPTY_DRAFT);
  const [refusal, refuse] = useRefusal(place?.moment);
  const [mistake, pointOut] = useRefusal(draft);
  const [colours] = useColours(rules);
  const hasWords = useWordsFor(rules);
  const [wantsNotes, setWantsNotes] = useState(false);
  // The drawn notes change only after a save, so a quick second tap must build on the first.
  const unsaved = useRef<Notes>(undefined);
  const isNoting = wantsNotes && notepad !== undefined;

  function setDraft(next: SetStateAction<Draft>): void {
    refuse();
    keepDraft((typed) => {
      // A stored sentence would come back in the language of the day it was written.
      const { mistake: problem, ...kept } = typeof next === 'function' ? next(typed) : next;
      pointOut(problem && refuseIn(colours, { ok: false, problem }));
      return kept;
    });
  }

  async function report(outcome?: Outcome, sent = ''): Promise<void> {
    setDraft((typed) => ({ ...typed, mistake: undefined }));
    const result = await outcome;
    if (!result || result.ok) return;
    keepDraft((typed) => ({ ...typed, text: typed.text || sent }));
    refuse(refuseIn(colours, result));
  }

  async function cycleNote(key: string, { notes, play }: Notepad): Promise<void> {
    const symbol = symbolOfKey(colours, key);
    if (!symbol.ok) return report(symbol);
    const digit = symbol.value;
    const before = unsaved.current ?? notes;
    const note = NOTES[(NOTES.indexOf(before[digit] ?? 'open') + 1) % NOTES.length]!;
    const after = (unsaved.current = { ...before, [digit]: note });
    await report(play(`note ${digit} ${note}`));
    if (unsaved.current === after) unsaved.current = undefined;
  }

  function submit(send: (code: Code) => Outcome, tried?: readonly Clue[]): Promise<void> | void {
    setWantsNotes(false);
    const code = finishDraft(rules, draft, role, tried, colours);
    if (typeof code !== 'string') return setDraft(code);
    // Cleared before the save ends, or a fast typist's next digits would be refused.
    setDraft(EMPTY_DRAFT);
    return report(send(code), code);
  }

  return {
    rules,
    role,
    colours,
    text: draft.text,
    shown: showDraft(draft, role, colours),
    cursor: draft.cursor,
    mistake: refusal ?? mistake,
    notes: notepad?.notes,
    isNoting,
    report,
    toggleNoting() {
      void report();
      setWantsNotes(!isNoting);
    },
    press: (key) =>
      isNoting
        ? cycleNote(key, notepad)
        : setDraft((typed) => typeKeys(rules, typed, key, role, colours)),
    erase: () => setDraft(eraseKey),
    move: (step) => setDraft((typed) => moveCursor(typed, step)),
    edit(text) {
      const before = role === 'hidden' ? draft.text : showDraft(draft, role, colours);
      const [from, keys] = text.startsWith(before)
        ? [draft, text.slice(before.length)]
        : [EMPTY_DRAFT, text];
      setDraft(typeKeys(rules, from, keys, role, colours));
    },
    reset: (text = '') => setDraft({ text }),
    submit: (send, tried) =>
      hasWords ? submit(send, tried) : loadWords().then(() => submit(send, tried)),
  };
}
