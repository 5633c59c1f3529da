import { lacksWordsFor, loadWords } from '@parlour/engine/internal/bulls-and-cows';
import { useEffect, useState } from 'react';

/** Fetches the word list if `source` (rules, a query, a stored sheet) needs it. False until it is here. */
export function useWordsFor(source: unknown): boolean {
  const [, setOutcome] = useState<boolean>();
  const isLacking = lacksWordsFor(source);
  useEffect(() => {
    if (!isLacking) return;
    // An error that is thrown while drawing reaches the app's own handler.
    const giveUp = (error: unknown): void =>
      setOutcome(() => {
        throw error;
      });
    loadWords().then(() => setOutcome(true), giveUp);
  }, [isLacking]);
  return !isLacking;
}
