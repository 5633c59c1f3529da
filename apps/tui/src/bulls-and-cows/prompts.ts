import type { CodeEntry } from '@parlour/client/internal/bulls-and-cows';
import { useState } from 'react';
import type { Binding } from '../screen/keys.tsx';

/** What the keys answer for a while, in place of typing a guess. */
export type Prompt = 'noting' | 'giving-up';

export const PROMPTS: Readonly<Record<Prompt, string>> = {
  noting: 'Type a digit to rule it out, again to mark it certain, and again to clear it.',
  'giving-up': 'Give up and see the secret? (y/n)',
};

/** Taking notes and giving up, which work alike in a round and a duel. */
export interface Prompts {
  readonly prompt: Prompt | undefined;
  readonly bindings: readonly Binding[] | undefined;
  readonly startNoting: Binding;
  readonly startGivingUp: Binding;
}

export function usePrompts(entry: CodeEntry, giveUp: () => Promise<void>): Prompts {
  const [isGivingUp, setGivingUp] = useState(false);
  const prompt = isGivingUp ? 'giving-up' : entry.isNoting ? 'noting' : undefined;
  const bindings: Record<Prompt, Binding[]> = {
    noting: [
      { keys: ['text'], label: 'digit', does: 'change a note', run: entry.press },
      { keys: ['tab', 'enter'], does: 'done', run: entry.toggleNoting },
      { keys: ['escape'], run: entry.toggleNoting },
    ],
    'giving-up': [
      { keys: ['y'], does: 'give up', run: () => giveUp().then(() => setGivingUp(false)) },
      { keys: ['n', 'escape', 'enter'], does: 'keep playing', run: () => setGivingUp(false) },
    ],
  };
  return {
    prompt,
    bindings: prompt && bindings[prompt],
    startNoting: { keys: ['tab'], does: 'notes', run: entry.toggleNoting },
    startGivingUp: {
      keys: ['g'],
      does: 'give up',
      run: () => entry.report().then(() => setGivingUp(true)),
    },
  };
}
