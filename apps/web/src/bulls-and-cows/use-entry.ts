import { parseGuess, typeDigit } from '@parlour/engine/bulls-and-cows/code';
import type { BullsView } from '@parlour/engine/bulls-and-cows/game';
import { guessMove } from '@parlour/engine/bulls-and-cows/moves';
import { cycleNoteMove } from '@parlour/engine/bulls-and-cows/notes';
import type { Problem, Result } from '@parlour/engine/result';
import { useState } from 'react';

/** A half-typed guess, and all that the keyboard and the keypad can do to it. */
export interface Entry {
  readonly text: string;
  /** Why the last key or move was refused. */
  readonly problem: Problem | undefined;
  /** Whether digits change notes instead of joining the guess. */
  readonly noting: boolean;
  readonly toggleNoting: () => void;
  readonly press: (digit: string) => void;
  /** Takes the whole of an edited text, as after a paste or a deletion. */
  readonly replace: (text: string) => void;
  readonly submit: () => void;
  /** Plays any other move, showing its refusal in the same place. */
  readonly play: (move: string) => void;
}

/** Holds the {@link Entry} of a round. */
export function useEntry(
  { rules, notes }: BullsView,
  playMove: (move: string) => Promise<Result<unknown>>,
): Entry {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const [noting, setNoting] = useState(false);

  function accept(typed: Result<string>): void {
    setProblem(typed.ok ? undefined : typed.problem);
    if (typed.ok) setText(typed.value);
  }

  function play(move: string, onRefused?: () => void): void {
    setProblem(undefined);
    void playMove(move).then((played) => {
      if (played.ok) return;
      setProblem(played.problem);
      onRefused?.();
    });
  }

  return {
    text,
    problem,
    noting,
    play,
    toggleNoting() {
      setProblem(undefined);
      setNoting(!noting);
    },
    press: (digit) =>
      noting ? play(cycleNoteMove(notes, digit)) : accept(typeDigit(rules, text, digit)),
    replace: (edited) => accept(typeDigit(rules, '', edited)),
    submit() {
      setNoting(false);
      const guess = parseGuess(rules, text);
      if (!guess.ok) return setProblem(guess.problem);
      // Cleared before the save ends, or a fast typist's next digits would be refused.
      setText('');
      play(guessMove(guess.value), () => setText((typed) => typed || text));
    },
  };
}
