import type { Result } from '@parlour/engine';
import { useRef, useState } from 'react';

export interface RequestState {
  readonly isBusy: boolean;
  readonly problem: string | undefined;
  readonly dismiss: () => void;
  readonly ask: (request: () => Promise<Result<unknown>>) => void;
}

/** Sends one request at a time, so a double tap acts once. With `once`, none follows a success. */
export function useRequest({ once = false }: { once?: boolean } = {}): RequestState {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isSending = useRef(false);
  return {
    isBusy,
    problem,
    dismiss: () => setProblem(undefined),
    ask(request) {
      if (isSending.current) return;
      isSending.current = true;
      setBusy(true);
      setProblem(undefined);
      void request().then((reply) => {
        if (reply.ok && once) return;
        isSending.current = false;
        setBusy(false);
        if (!reply.ok) setProblem(reply.problem.message);
      });
    },
  };
}
