import {
  bareQuestion,
  formatOf,
  needsEstimate,
  patternOf,
  type OddsQuestion,
} from '@parlour/engine/internal/bingo';
import { useEffect, useRef, useState } from 'react';
import type { Answer, Asked } from './serve-odds.ts';

/** The latest answer, which may be to an earlier question, and how the present one stands. */
export interface OddsState {
  readonly answer: Answer | undefined;
  readonly status: 'working' | 'done' | 'failed';
  readonly retry: () => void;
}

/**
 * Works out odds in a worker that lives as long as the pattern does, since it keeps that pattern's
 * table. The worker has one question at a time: those that a slider passes meanwhile are dropped.
 */
export function useOdds(question: OddsQuestion): OddsState {
  const { format, pattern } = question;
  const key = JSON.stringify(bareQuestion(question));
  const [answer, setAnswer] = useState<Answer>();
  const [attempt, setAttempt] = useState(0);
  const [failed, setFailed] = useState<string>();
  const ask = useRef<(question: OddsQuestion) => void>(undefined);
  // The slider must not change the worker, so this is asked of many tickets.
  const isSimulated = needsEstimate(formatOf(format), { ...question, tickets: 2 });
  const workerKey = `${format} ${pattern} ${isSimulated} ${attempt}`;

  useEffect(() => {
    const worker = isSimulated
      ? new Worker(new URL('./estimate-worker.ts', import.meta.url), { type: 'module' })
      : new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    let sent: Asked | undefined;
    let wanted: Asked;
    const send = (): void => worker.postMessage((sent = wanted));
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      setAnswer(data);
      setFailed(undefined);
      if (sent === wanted) sent = undefined;
      else send();
    };
    worker.onerror = () => setFailed(workerKey);
    ask.current = (question) => {
      wanted = { question, format: formatOf(format), pattern: patternOf(question) };
      if (!sent) send();
    };
    return () => worker.terminate();
  }, [format, isSimulated, workerKey]);

  useEffect(() => ask.current?.(JSON.parse(key) as OddsQuestion), [key, workerKey]);

  const asked = answer?.question;
  const isSameGame = asked?.format === format && asked.pattern === pattern;
  const isCurrent = JSON.stringify(asked) === key;
  return {
    answer: isSameGame ? answer : undefined,
    status: failed === workerKey ? 'failed' : isCurrent ? 'done' : 'working',
    retry: () => setAttempt(attempt + 1),
  };
}
