import type { Code, Role } from '@parlour/engine/bulls-and-cows/code';
import { doubtEntry, eraseKey, NO_ENTRY, typeKeys } from '@parlour/engine/bulls-and-cows/entry';
import type { Rules } from '@parlour/engine/bulls-and-cows/rules';
import type { Result } from '@parlour/engine/result';
import { useState } from 'react';
import type { Binding } from '../screen/keys.tsx';
import { parseHiddenSecret } from './hidden-secret.ts';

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

/** Keeps the code that is being typed. A hidden secret shows as dots and is checked only whole. */
export function useCodeEntry(rules: Rules, role: Role | 'hidden' = 'guess'): CodeEntry {
  const [entry, setEntry] = useState(NO_ENTRY);
  const { text } = entry;
  const type = (key: string): void =>
    setEntry(role === 'hidden' ? { text: text + key } : typeKeys(rules, entry, key, role));
  const erase = (): void => setEntry(eraseKey(entry));
  return {
    typed: role === 'hidden' ? '•'.repeat(text.length) : text,
    mistake: entry.mistake,
    type,
    erase,
    bindings: [
      { keys: ['text'], run: type },
      { keys: ['backspace', 'delete'], run: erase },
    ],
    async submit(send) {
      const doubt = doubtEntry(rules, entry);
      if (doubt) return setEntry(doubt);
      const hidden = role === 'hidden' && parseHiddenSecret(rules, text);
      if (hidden && !hidden.ok) return setEntry({ text: '', mistake: hidden.problem.message });
      const sent = await send(text);
      setEntry(sent.ok ? NO_ENTRY : { text, mistake: sent.problem.message });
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
