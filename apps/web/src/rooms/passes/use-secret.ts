import type { Result } from '@parlour/engine';
import { useRef, useState } from 'react';

interface Secret {
  /** The link or the code, once the server has answered. */
  readonly answer: Result<string> | undefined;
  readonly isBusy: boolean;
  readonly make: (request: () => Promise<Result<string>>) => void;
}

/** Asks for a link or a code. Each ends the one before it, so only one is asked for at a time. */
export function useSecret(): Secret {
  const [answer, setAnswer] = useState<Result<string>>();
  const [isBusy, setBusy] = useState(false);
  const isAsking = useRef(false);

  async function make(request: () => Promise<Result<string>>): Promise<void> {
    if (isAsking.current) return;
    isAsking.current = true;
    setBusy(true);
    setAnswer(undefined);
    setAnswer(await request());
    setBusy(false);
    isAsking.current = false;
  }

  return { answer, isBusy, make: (request) => void make(request) };
}
