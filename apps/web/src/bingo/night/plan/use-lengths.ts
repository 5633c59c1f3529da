import type { GameLength } from '@parlour/engine/internal/bingo';
import type { GamePlan } from '@parlour/engine/internal/night';
import { useMemo } from 'react';
import { useJob, type Job } from '../../../ui/job/use-job.ts';
import type { LengthsWanted } from './worker.ts';

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

export function useLengths(games: readonly GamePlan[], cards: number): Job<never, GameLength> {
  // Typing a reward must not start the work again.
  const key = JSON.stringify({ games, cards }, ['games', 'cards', 'format', 'prizes', 'pattern']);
  const wanted = useMemo(() => JSON.parse(key) as LengthsWanted, [key]);
  return useJob<LengthsWanted, never, GameLength>(spawn, wanted)[0];
}
