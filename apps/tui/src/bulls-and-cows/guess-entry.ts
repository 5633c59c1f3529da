import { typeDigit } from '@parlour/engine/bulls-and-cows/code';
import { guessMove } from '@parlour/engine/bulls-and-cows/moves';
import type { Rules } from '@parlour/engine/bulls-and-cows/rules';
import type { Problem, Result } from '@parlour/engine/result';
import { useState } from 'react';

/** A guess as it is being typed, and the last mistake made at it. */
export interface GuessEntry {
  readonly typed: string;
  readonly mistake: string | undefined;
  readonly type: (character: string) => void;
  readonly erase: () => void;
  readonly submit: () => Promise<void>;
  /** Plays any other move, showing its refusal where a guess's would be. */
  readonly play: (move: string) => Promise<void>;
  readonly forgetMistake: () => void;
}

/** Keeps the guess that is being typed, and sends it to `send`. */
export function useGuessEntry(
  rules: Rules,
  send: (move: string) => Promise<Result<unknown>>,
): GuessEntry {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const accepted = <Value>(result: Result<Value>): result is Result<Value> & { ok: true } => {
    setProblem(result.ok ? undefined : result.problem);
    return result.ok;
  };
  return {
    typed,
    mistake: problem?.message,
    type(character) {
      const longer = typeDigit(rules, typed, character);
      if (accepted(longer)) setTyped(longer.value);
    },
    erase() {
      setTyped(typed.slice(0, -1));
      setProblem(undefined);
    },
    async submit() {
      // Someone who typed 12345 and Enter without looking did not mean to spend a turn on 1234.
      if (problem?.code === 'entry-full') {
        setProblem({ code: 'unsure', message: `${problem.message} Enter again guesses ${typed}.` });
      } else if (accepted(await send(guessMove(typed)))) setTyped('');
    },
    play: async (move) => void accepted(await send(move)),
    forgetMistake: () => setProblem(undefined),
  };
}
