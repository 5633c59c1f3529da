import { cycleNoteMove, GIVE_UP, type Notes } from '@parlour/engine/internal/bulls-and-cows';
import { useState } from 'react';
import type { Binding } from '../screen/keys.tsx';
import type { CodeEntry } from './code-entry.ts';

/** What the keys do for a while, in place of typing a guess. */
export type Errand = 'noting' | 'giving-up';

/** What the screen says during each errand. */
export const ERRAND_PROMPTS: Readonly<Record<Errand, string>> = {
  noting: 'Type a digit to rule it out, again to mark it certain, and again to clear it.',
  'giving-up': 'Give up and see the secret? (y/n)',
};

/** Taking notes and giving up, which work alike in a round and a duel. */
export interface Errands {
  readonly errand: Errand | undefined;
  /** The keys during the errand, if there is one. */
  readonly bindings: readonly Binding[] | undefined;
  readonly startNoting: Binding;
  readonly startGivingUp: Binding;
}

/** Keeps track of the errand that a guesser is on. `play` makes a move for that guesser. */
export function useErrands(
  entry: CodeEntry,
  notes: Notes,
  play: (move: string) => Promise<void>,
): Errands {
  const [errand, setErrand] = useState<Errand>();
  const switchTo = (next?: Errand) => (): void => {
    entry.report();
    setErrand(next);
  };
  const note = (digit: string): Promise<void> => play(cycleNoteMove(notes, digit));
  const bindings: Record<Errand, Binding[]> = {
    noting: [
      { keys: ['text'], label: 'digit', does: 'change a note', run: note },
      { keys: ['tab', 'enter'], does: 'done', run: switchTo() },
      { keys: ['escape'], run: switchTo() },
    ],
    'giving-up': [
      { keys: ['y'], does: 'give up', run: () => play(GIVE_UP).then(() => setErrand(undefined)) },
      { keys: ['n', 'escape', 'enter'], does: 'keep playing', run: switchTo() },
    ],
  };
  return {
    errand,
    bindings: errand && bindings[errand],
    startNoting: { keys: ['tab'], does: 'notes', run: switchTo('noting') },
    startGivingUp: { keys: ['g'], does: 'give up', run: switchTo('giving-up') },
  };
}
