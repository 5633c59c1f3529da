import {
  eraseKey,
  finishEntry,
  NO_ENTRY,
  showEntry,
  typeKeys,
  type EntryRole,
} from '@parlour/client/internal/bulls-and-cows';
import type { Result } from '@parlour/engine';
import { type Code, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { useState } from 'react';
import type { Binding } from '../screen/keys.tsx';

/** A code as it is being typed, and the last mistake made at it. */
export interface CodeEntry {
  /** As the screen may show it. */
  readonly typed: string;
  readonly mistake: string | undefined;
  readonly type: (key: string) => void;
  readonly erase: () => void;
  /** The keys that type and erase. */
  readonly bindings: readonly Binding[];
  /** Hands the code over, and clears it if it is accepted. */
  readonly submit: (
    send: (code: Code) => Result<unknown> | Promise<Result<unknown>>,
  ) => Promise<void>;
  /** Shows how any other move went, where a mistake in the code would be. */
  readonly report: (result?: Result<unknown>) => void;
  readonly reset: (code?: Code) => void;
}

/** Keeps the code that is being typed. */
export function useCodeEntry(rules: Rules, role: EntryRole = 'guess'): CodeEntry {
  const [entry, setEntry] = useState(NO_ENTRY);
  const type = (key: string): void => setEntry(typeKeys(rules, entry, key, role));
  const erase = (): void => setEntry(eraseKey(entry));
  return {
    typed: showEntry(entry, role),
    mistake: entry.mistake,
    type,
    erase,
    bindings: [
      { keys: ['text'], run: type },
      { keys: ['backspace', 'delete'], run: erase },
    ],
    async submit(send) {
      const code = finishEntry(rules, entry, role);
      if (typeof code !== 'string') return setEntry(code);
      const sent = await send(code);
      setEntry(sent.ok ? NO_ENTRY : { text: code, mistake: sent.problem.message });
    },
    report: (result) =>
      setEntry(({ text, refusal }) => ({
        text,
        ...(refusal && { refusal }),
        ...(result?.ok === false && { mistake: result.problem.message }),
      })),
    reset: (code = '') => setEntry({ text: code }),
  };
}
